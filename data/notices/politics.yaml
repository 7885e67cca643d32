# Elections, petitions and promises. What is worded as the player's act is said of a resident mayor by their name.

- { id: campaign_opened, topic: civic, news: headline, text: ["The campaign for mayor of {place} began, with the election {count:day|days} off."],
    why: ["The town votes for a mayor every four years."] }
- { id: recall_called, topic: civic, news: headline, text: ["{place} had lost faith in you, and called an election in {count:day|days}."] }
- { id: thought_of_standing, topic: civic, news: backstage, text: ["{subject} thought of running for mayor."] }
- { id: entered_election, topic: civic, news: headline, text: ["You put {subject} up for mayor of {place}."], otherwise: ["You put yourself up for mayor of {place}."] }
- { id: withdrew, topic: civic, news: notable, text: ["A candidate for mayor of {place} had died, left town or gone to jail, and came off the ballot."] }
- { id: voted, topic: civic, news: backstage, roles: [{ name: nominee }], text: ["{subject} voted for {nominee}."] }
- { id: voted_for_you, topic: civic, news: backstage, text: ["{subject} voted for you."] }
- { id: voted_for_self, topic: civic, news: backstage, text: ["{subject} voted for {subject:herself|himself}."] }
- { id: election_held, topic: civic, news: notable, text: ["{place} voted for a mayor, and {count:ballot was|ballots were} counted."],
    otherwise: ["The election for mayor of {place} was not contested."] }
- id: won_election
  topic: civic
  news: headline
  text: ["{subject} was elected mayor of {place}, by {count:vote|votes}."]
  otherwise: ["{subject} was elected mayor of {place}.", "You were elected mayor of {place}, by {count:vote|votes}.", "You were elected mayor of {place}."]
- id: lost_election
  topic: civic
  news: notable
  text: ["{subject} lost the election for mayor of {place}, by {count:vote|votes}."]
  otherwise: ["{subject} lost the election for mayor of {place}, by lot.", "You lost the election for mayor of {place}, by {count:vote|votes}.",
    "You lost the election for mayor of {place}, by lot."]
- { id: office_fell_vacant, topic: civic, news: notable, text: ["{subject} made way for you as mayor of {place}."],
    otherwise: ["{place} was left without a mayor, and the council took charge until the next election."] }

- { id: petitioned, topic: civic, news: notable, text: ["{subject} handed in a petition for {demand} in {place}, with {headcount:name|names} on it."],
    why: ["Each who signed wanted it for reasons of their own, and was asked by a neighbour, a friend or someone at home."] }
- { id: refused_a_petition, topic: civic, news: notable, text: ["You refused the petition for {demand} in {place}."] }
- { id: council_declined, topic: civic, news: passing, text: ["With no mayor to answer it, the council set aside the petition for {demand} in {place}."] }
- { id: had_their_way, topic: civic, news: notable, text: ["Those who had petitioned for {demand} in {place} had their way."] }
- { id: were_turned_down, topic: civic, news: passing, text: ["Those who had petitioned for {demand} in {place} were turned down."] }
- { id: were_ignored, topic: civic, news: notable, text: ["Those who had petitioned for {demand} in {place} never had an answer."] }
- { id: made_a_promise, topic: civic, news: notable, text: ["You promised {demand} in {place}."] }
- { id: promise_was_kept, topic: civic, news: notable, text: ["The promise of {demand} in {place} was kept."] }
- { id: promise_was_broken, topic: civic, news: notable, text: ["The promise of {demand} in {place} was broken."] }
- { id: request_was_dropped, topic: civic, news: passing, text: ["Those who had wanted {demand} in {place} no longer did, and let it drop."] }
- { id: protest_held, topic: civic, news: headline, text: ["{subject} was among {headcount:person|people} who came out in protest, for {demand} in {place}."] }
- { id: were_heckled, topic: civic, news: notable, text: ["The protest came to the mayor's door at {place}, where {everyone} lived."] }

- { id: reached_milestone, topic: town, news: headline, text: ["{place} reached a milestone, \"{milestone}\", and the county granted it {sum}."],
    otherwise: ["{place} reached a milestone, \"{milestone}\"."] }
- { id: marked_a_milestone, topic: town, news: routine, text: ["{subject} got up a party for the milestone \"{milestone}\"."] }
- { id: closure_announced, topic: business, news: headline, text: ["The owners of {place} gave notice that it would be pulled down in {count:day|days}."] }
- { id: scenario_won, topic: civic, news: headline, text: ["You did what {place} had chosen you for, and earned {count:star|stars}."] }
- { id: county_stepped_in, topic: civic, news: headline, text: ["The county stepped in to mend the worst in {place}, and lent it {sum} on bonds."],
    otherwise: ["The county stepped in to mend the worst in {place}."] }
- { id: mayor_fell_short, topic: civic, news: headline, text: ["Your time as mayor of {place} ran out, with what you had been chosen for undone."] }
