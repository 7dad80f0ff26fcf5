// Which cards make a group, as games/marriage/groups.py has it.
const LADDER = "A23456789TJQKA";
const GROUP = 3;
const STRETCHES = Array.from({ length: LADDER.length - 2 }, (_, low) => LADDER.slice(low, low + GROUP));

const inSequence = (cards) =>
  cards.every((card) => card[0] === cards[0][0]) && STRETCHES.some((ranks) => cards.every((card) => ranks.includes(card[1])));
const ofOneRank = (cards) => cards.every((card) => card[1] === cards[0][1]);
const different = (cards) => new Set(cards).size === cards.length;

/** "pure", "tunnela", "trial", "dirty" or "dublee"; null for cards that make nothing. */
export function kindOf(cards, wild = []) {
  if (new Set(cards).size === 1) return { 2: "dublee", 3: "tunnela" }[cards.length] ?? null;
  if (cards.length !== GROUP) return null;
  if (different(cards) && inSequence(cards)) return "pure";
  if (different(cards) && ofOneRank(cards)) return "trial";
  const plain = cards.filter((card) => !wild.includes(card));
  return different(plain) && (inSequence(plain) || ofOneRank(plain)) ? "dirty" : null;
}
