/** How a check draws its runs. */
export { shorterDurations } from './forms.ts';
export { profileOf, type Profile } from './profile.ts';
export { RandomChooser } from './random-chooser.ts';
