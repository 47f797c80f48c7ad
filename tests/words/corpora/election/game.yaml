# Model-written cards with model-made labels, for measuring the wording checker.
format: 1
title: The Marginal Seat
players: 3-5
roles:
  candidate: {name: Candidate, plural: Candidates, also: [Nominee, Nominees]}
  district: {name: District, plural: Districts, count: 5, also: [Ward, Wards]}
  press: {name: Press, count: 1}
resources:
  vote: {name: Vote, plural: Votes, of: candidate, start: 5, min: 0}
  cash: {name: Campaign Dollar, plural: Campaign Dollars, of: candidate, start: 6, min: 0, also: [Dollar, Dollars]}
  ally: {name: Ally, plural: Allies, of: candidate, start: 1, min: 0}
  scandal: {name: Scandal, plural: Scandals, of: candidate, start: 0, min: 0}
  momentum: {name: Momentum, of: candidate, start: 0, min: 0, formerly: [Buzz]}
  turnout: {name: Turnout, of: district, start: 4, min: 0}
  crisis: {name: Crisis, plural: Crises, of: district, start: 0, min: 0}
  headline: {name: Headline, plural: Headlines, of: press, start: 2, min: 0}
conditions:
  endorsed: {name: Endorsed, of: candidate, also: [Endorsement], text: A famous hand on the shoulder.}
  disgraced: {name: Disgraced, of: candidate, text: The telephone has stopped ringing.}
  frontrunner: {name: Front Runner, of: candidate, text: The one to beat.}
  contested: {name: Contested, of: district, text: Too close to call.}
  hostile: {name: Hostile, of: press, text: The knives are out.}
verbs:
  canvass:
    takes: [target]
    says: ["canvass {target}"]
  debate:
    takes: [target]
    says: ["debate {target}", "challenge {target} to a debate"]
  air:
    takes: [amount]
    says: ["air {amount} adverts"]
  draw:
    takes: [target, amount]
    says: ["{target} draws {amount} cards"]
  discard:
    takes: [target, amount]
    says: ["{target} discards {amount} cards"]
decks:
  cards: {file: cards.csv, by: candidate}
