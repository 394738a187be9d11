import type { Vocabulary } from '../../rulebook';

/** What players call the things of Gearworks. */
export const VOCABULARY: Vocabulary = {
  ability: 'ability, abilities, tinkerer, power, character, special, 능력, 기계공, 캐릭터, 특수',
  adjacent:
    'adjacent, next to, next to another, neighbour, neighbor, diagonal, diagonally, touch, anywhere, any empty, 인접, 옆에, 붙여, 대각, 아무 데',
  build: 'build, built, assemble, complete, add, 조립, 만들, 완성, 넣',
  buy: 'buy, bought, purchase, spend, 구매, 구입, 사기, 살 수, 사도, 사려, 사는',
  catch_up:
    'catch up, catching up, catchup, behind, fewer, losing, compensation, 따라잡, 뒤처, 뒤쳐, 적게, 적은, 보정, 꼴찌, 꼴등',
  click:
    'click, tinkering, tinker, sum, difference, plus, minus, subtract, add up, math, 딸깍, 딸각, 팅커링, 합이, 합과, 합 돼, 합계, 합으로, 더하기, 빼기, 덧셈, 뺄셈',
  colour: 'colour, color, suit, 색',
  column: 'column, vertical, 세로',
  control: 'control, own a line, claim, steal, token, 차지, 제어, 점령, 뺏, 빼앗, 토큰',
  cover: 'cover, on top, replace, replacing, swap, overwrite, stack, 덮, 카드 바꾸, 교체, 위에, 겹쳐',
  covered: 'covered, beneath, underneath, under, buried, 덮인, 덮힌, 밑에, 깔린, 아래 카드',
  deck: 'deck, draw pile, 더미, 덱',
  designer: 'designer, 설계사',
  direction: 'direction, reverse, flip, turn round, 방향, 뒤집, 반대로',
  discards: 'discards, discard pile, discarded, 버린 카드, 버려진',
  draw: 'draw, refill, replenish, 뽑, 보충',
  everyone:
    'everyone, everybody, all, everyone pass, everybody pass, all pass, 모두 패스, 다 패스, 전원 패스, 모두, 전원, 다들',
  fitter: 'fitter, 조립공',
  gain: 'gain, get, earn, receive, 받, 얻',
  gap: 'gap, empty, blank, 떨어져 있, 빈칸, 건너, 띄',
  grid: 'grid, board, 그리드, 게임판, 보드',
  grinder: 'grinder, grind, 연마',
  half: 'half, one part, partial, partly, incomplete, unfinished, second part, 하나만, 하나로, 한 개만, 1개만, 절반, 미완성',
  hand: 'hand, 8 cards, 9 cards, 8장, 9장, 손패, 손에, 핸드',
  keep: 'keep, save, saving, carry, carry over, 넘어가, 가져가, 보관, 이월, 유지, 남겨',
  kind: 'kind, type, list, 종류, 목록',
  later: 'later, afterwards, upgrade, 나중',
  leader:
    'leader, lead, first player, first in the next, starts the next, begins the next, first next, starts round, 라운드 누가 먼저, 리더, 선 플레이어, 선플, 선은, 선이',
  nobody: 'nobody, no one, uncontrolled, unclaimed, 아무도, 주인 없',
  number: 'number, value, 숫자',
  order:
    'order, between, 사이에, ascending, descending, rise, fall, increasing, decreasing, consecutive, sequence, wrap, # next to a #, # next to #, # 옆에 #, 순서, 오름차순, 내림차순, 연속',
  own: 'my own, my box, custom, real box, 내 상자, 실물',
  painter: 'painter, paint, 도색',
  part: 'part, resource, 부품, 자원, 재료',
  place: 'place, placing, play, put, lay, where, 놓, 내려, 배치, 어디',
  plan: 'contraption, machine, plan, blueprint, device, invention, 기계 장치, 장치, 기계, 설계도',
  rejoin:
    'rejoin, reenter, re-enter, come back, back in, join, after passing, after i pass, i passed, play again, 패스 취소, 다시 참여, 재참여, 복귀, 다시 들어, 패스한 뒤, 패스 후, 패스하고, 패스했는데',
  rival:
    'rival, solo, alone, solitaire, leviathan, automa, single player, one player, 1 player, 라이벌, 혼자, 솔로, 1인, 리바이어던, 오토마',
  round: 'round, 라운드',
  row: 'row, horizontal, 가로',
  same: 'same, equal, duplicate, identical, 같은, 같아, 같으, 똑같, 중복',
  score: 'score, scoring, half built, point, worth, penalty, unbuilt, vp, 못 만든, 점수, 몇 점, 승점, 감점, 계산',
  scrap: 'scrap, discard, trash, sell, trade, throw away, 버리, 버려, 버릴, 팔',
  shuffle: 'shuffle, reshuffle, reset, clear, 섞, 리셋, 초기화',
  small: 'small, two players, 2 players, two player, 2 player, 4x4, 작은, 2인, 2명, 둘이',
  spark: 'spark, energy, lightning, bolt, 스파크, 번개, 전기, 불꽃',
  still: 'still, also, too, 그래도, 까지 같',
  stuck:
    'cant play, cannot play, cant place, no move, stuck, no cards, no cards left, out of cards, empty hand, 낼 카드, 낼 카드가 없, 낼 수 없, 낼 게 없, 놓을 수 없, 놓을 데, 놓을 곳, 못 놓',
  unused: 'unused, didnt use, dont use, not use, 안 쓰, 안 쓴, 안 썼, 미사용',
};
