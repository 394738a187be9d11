import type { Vocabulary } from '../../games/rulebook';

/** What players say about any game. A game's own vocabulary adds to it. */
export const COMMON_WORDS: Vocabulary = {
  again:
    'again, twice, another, second time, in a row, two cards, two lettuces, 또, 다시, 두 번, 2번, 한 번 더, 하나 더, 한 장 더, 두 장, 연달아',
  aim: 'aim, object, objective, who wins the game, how to win, how do i win, how do you win, how to play, how many rounds, 몇 라운드, 목표, 목적, 승리 조건, 어떻게 이겨',
  amount: 'how many, how much, 몇 개, 몇 장, 몇, 얼마, 개수',
  box: 'box, component, contents, missing, inventory, 구성물, 구성품, 내용물, 상자, 박스, 컴포넌트',
  card: 'card, 카드',
  cost: 'cost, price, pay, paid, for free, 비용, 가격, 값, 내야, 내고, 내나, 들어요, 지불, 공짜',
  count: 'count, matter, 세나, 세요, 세는, 포함, 따지, 따져',
  end: 'end, is over, game over, 끝, 종료',
  first: 'first, who starts, who begins, 먼저, 선 플레이어, 선플, 누구부터',
  last: 'last, 마지막, 꼴찌, 꼴등',
  left: 'left, leftover, left over, remaining, spare, loose, 남은, 남았, 남으, 남아, 남는',
  limit: 'limit, max, maximum, most, cap, more than, hold, 넘으면, 넘게, hand size, 한도, 제한, 최대, 까지, 상한',
  must: 'must, have to, forced, mandatory, optional, decline, refuse, 꼭, 반드시, 무조건, 강제, 해야, 안 해도, 거부, 포기',
  next: 'next, 다음',
  none: 'no, none, without, zero, out of, run out, runs out, ran out, 0, nobody, no one, impossible, 없, 떨어지, 떨어졌, 바닥, 부족, 모자라',
  now: 'immediately, right away, straight away, at once, same turn, 바로, 즉시, 곧장, 하자마자',
  pass: 'pass, skip my turn, skip a turn, do nothing, 패스, 턴 넘기, 차례 넘기',
  players: 'players, people, # players, # player, four player, five player, six player, 인원, 몇 명, #명, #인',
  secret:
    'secret, hidden, hide, public, show, look, see, ask, tell, face up, 물어, 알려, 비밀, 공개, 숨기, 숨겨, 보여, 봐도, 볼 수',
  setup:
    'setup, set up, set-up, setting up, start with, begin with, each player get, each get, 각자, 개씩, starting, opening, initial, who starts, who begins, who goes first, 준비, 세팅, 셋업, 시작할 때, 처음에, 초기, 누가 먼저, 누구부터, 시작',
  start: 'start, begin, 출발',
  terms: 'term, glossary, word, 용어',
  tie: 'tie, tied, tiebreak, tiebreaker, a draw, same score, same points, equal score, 동점, 동률, 비기, 비겼, 비김, 무승부, 공동, 점수가 같, 점수 같',
  turn: 'turn, 차례, 턴',
  when: 'when, after placing, before placing, 언제, 타이밍',
  who: 'who, 누가, 누구',
  win: 'win, winner, won, 이기, 이겨, 이긴, 승리, 승자, 우승',
};
