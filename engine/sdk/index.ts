export { clientConfigFor, type Backend, type ClientConfig } from './client-config.ts';
export {
  DATED_OPERATIONS,
  decodeBody,
  decodeCall,
  encodeAnswer,
  isDynamoDbTarget,
  NOT_JSON,
  TOO_LARGE,
  type Decoded,
  type SdkCall,
} from './wire.ts';
export { IndexWait } from './index-wait.ts';
