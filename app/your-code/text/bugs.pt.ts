import type en from './bugs.en.ts';

export default {
  bugs: {
    'lost-update': {
      title: 'Atualização perdida',
      story:
        'Ana e Ben depositam 10 cada um em uma conta que tem 100. Cada um lê o saldo, soma 10 e o escreve de volta. Todas as chamadas têm sucesso, e as leituras são fortemente consistentes. A conta pode terminar em 110?',
      fix: 'A escrita agora exige que o saldo ainda seja o que foi lido. O depósito mais lento é recusado, e quem o pediu fica sabendo.',
    },
    'write-skew': {
      title: 'Distorção de escrita',
      story:
        'Sempre deve haver um médico de plantão. Ana vai embora se Ben está de plantão, e Ben se Ana está. Cada um escreve só o próprio item, em uma transação, então as escritas nunca conflitam. Mas a leitura não faz parte dela.',
      fix: 'Um `ConditionCheck` inclui na transação o item que foi lido, então a do segundo médico é cancelada.',
    },
    'new-token': {
      title: 'Um token novo a cada tentativa',
      story:
        'Um pagamento é tentado de novo quando falha, e leva um `ClientRequestToken` para contar uma vez só. Mas cada tentativa cria um token novo, e um tempo esgotado não diz se a anterior foi aplicada.',
      fix: 'Um só token agora serve para todas as tentativas. O DynamoDB se lembra dele por dez minutos, e responde a uma repetição sem aplicá-la.',
    },
    'retried-counter': {
      title: 'Um contador e as tentativas do SDK',
      story:
        'Uma curtida, um `ADD` atômico e nenhum laço à vista. Mas quando uma resposta se perde, o SDK reenvia a requisição por conta própria, e `UpdateItem` não tem token para reconhecer uma repetição.',
      fix: 'Para uma transação, o SDK cria um token e o mantém nas suas próprias tentativas. A escrita custa o dobro de capacidade.',
    },
    'unprocessed-items': {
      title: 'Itens não processados',
      story:
        'Um carregador escreve quatro produtos em um lote, e a chamada não lança erro. Mas um lote tem sucesso mesmo que parte dele tenha sido limitada: essa parte volta em `UnprocessedItems`, e o SDK não a tenta de novo.',
      fix: 'O carregador reenvia o que voltou, com uma espera crescente, até não sobrar nada.',
    },
    'stale-read': {
      title: 'Ler a própria escrita',
      story:
        'Ana muda de plano, e o código lê a conta de volta para mostrá-la. Por padrão, uma leitura é eventualmente consistente: qualquer réplica pode respondê-la, até uma que não soube da escrita.',
      fix: 'Com `ConsistentRead` quem responde é o líder, que tem todas as escritas confirmadas.',
    },
    'unique-by-index': {
      title: 'Unicidade por um índice',
      story:
        'O cadastro primeiro pergunta a um índice global se o e-mail já está em uso. Ben chega um segundo inteiro depois de Ana, então mal parece uma corrida. Mas um índice global é atualizado depois da sua tabela.',
      fix: 'O e-mail vira a chave de um segundo item, escrito na mesma transação. Só a chave da própria tabela é única.',
    },
    'unfenced-lease': {
      title: 'Um lease sem fencing',
      story:
        'Só quem tem um lease de 30 segundos pode editar o relatório. Mas um processo pode ficar parado por mais tempo, em uma coleta de lixo ou em um contêiner congelado, e acordar achando que ainda o tem.',
      fix: 'Cada lease tem um número crescente, seu token de fencing. A escrita é recusada se esse número já não é o último.',
    },
    'multi-phase': {
      title: 'A transferência multifase',
      story:
        'Uma transferência de 250 como o artigo a descreve: bloquear as duas contas, guardar seus saldos, escrever os novos e desbloquear. Cada passo pode ser repetido, então um processo de recuperação pode retomá-la. E se o primeiro worker só estiver lento?',
      fix: 'Uma fase só avança a partir da que o worker viu, então um atrasado não consegue guardar saldos que já mudaram. Uma revisão barra as escritas atrasadas, e os bloqueios atrasados são liberados.',
    },
  },
  challenges: {
    'last-tickets': {
      title: 'Os últimos ingressos',
      story:
        'Dois servidores vendem ingressos para um espetáculo. Corrija `buy`, que retorna `true` se vende e `false` se não restam ingressos suficientes.',
      rules: [
        'O estoque nunca fica abaixo de zero.',
        'O estoque e as compras somam o que havia no início.',
        '`true` significa que a compra existe, e `false` que não.',
        'Retorna `false` quando não restam ingressos suficientes, e só então.',
      ],
      hint: 'Duas escritas que devem acontecer juntas vão em um só `transactWrite`, com o teste como condição. Os `CancellationReasons` de um cancelamento distinguem uma condição falsa de um conflito.',
    },
    'delivered-twice': {
      title: 'Entregue duas vezes',
      story:
        'Uma fila entrega cada crédito pelo menos uma vez: de novo após uma queda, talvez bem mais tarde, e às vezes a dois servidores ao mesmo tempo. Corrija `handle`.',
      rules: [
        'Nenhuma mensagem é creditada mais de uma vez.',
        'Quando `handle` retorna, sua mensagem está creditada.',
      ],
      hint: 'Pode haver uma queda entre quaisquer duas chamadas, seja qual for a primeira. Faça da marca em `Handled` e do crédito um só passo, que falha se a marca existe.',
    },
    'invoice-numbers': {
      title: 'Faturas sem lacunas',
      story:
        'Três servidores emitem faturas, e a auditoria não quer que falte nenhum número. Corrija `issue`, que retorna o número da nova fatura.',
      rules: [
        'Os números das faturas seguem o valor inicial do contador, sem lacuna nem repetição.',
        'O contador tem o último número.',
        'O número retornado é o da fatura do cliente.',
      ],
      hint: 'Uma transação não retorna valores, então leia antes o contador. Depois avance-o e escreva a fatura juntos, se ele não mudou; se mudou, tente de novo.',
    },
  },
} satisfies typeof en;
