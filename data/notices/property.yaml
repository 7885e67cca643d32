# What the rules write about owning, borrowing and the price of homes. Only wording and weight can change here.

- id: came_as_owner
  topic: town
  news: backstage
  text: ["{subject} owned a home at {place}, worth {sum}, when the records began."]

- id: bought_home
  topic: home
  news: notable
  text: ["{everyone} bought a home at {place} for {sum}, with a mortgage over {count:year|years}."]
  otherwise: ["{everyone} bought a home at {place} outright, for {sum}."]

- id: bought_to_let
  topic: money
  news: routine
  text: ["{everyone} paid {sum} for a home at {place}, to let it."]

- id: sold_home
  topic: home
  news: routine
  text: ["After owning it for {count:year|years}, {subject} sold a home at {place} for {sum}."]
  otherwise: ["{subject} sold a home at {place} for {sum}."]

- id: estate_sold_home
  topic: home
  news: routine
  text: ["The home that {subject} had owned at {place} was sold for {sum}, to settle the estate."]
  why: ["No grown heir in town lived in it, or had a use for it."]

- id: inherited_home
  topic: home
  news: notable
  roles: [{ name: deceased }]
  text: ["{subject} inherited {deceased}'s home at {place}, worth {sum}, and bought out {count:other heir|other heirs}."]
  otherwise: ["{subject} inherited {deceased}'s home at {place}, worth {sum}."]
  why: ["{deceased} was {subject}'s {kin}, and a home goes to an heir who lives in it or has a use for it.", "{subject} was {deceased}'s heir."]

- id: kept_the_home
  topic: home
  news: routine
  roles: [{ name: other }]
  text: ["{subject} kept the home at {place}, and paid {other} {sum} for {other:her|his} half."]
  otherwise: ["{subject} kept the home at {place}, and all that was owed on it."]
  why: ["The home had belonged to both, and it was {subject} who stayed in it."]

- id: was_bought_out
  topic: home
  news: notable
  text: ["The town paid {subject} {sum} for the home at {place} that it pulled down."]

- id: refused_for_income
  topic: money
  news: passing
  text: ["The bank would not lend {subject} the {sum} to buy at {place}."]
  why: ["The instalments would have taken {count:cent|cents} of every dollar that came in, and with any other debts that was more than the bank allows."]

- id: refused_for_credit
  topic: money
  news: passing
  text: ["The bank thought {subject} a bad risk, and would not lend the {sum} to buy at {place}."]
  why: ["The bank lends to nobody who is behind with a payment, or has lately lost a home or a business over one."]

- id: missed_the_mortgage
  topic: money
  news: notable
  text: ["{everyone} fell {sum} behind with the mortgage on {place}."]
  why:
    - "The home cost {count:cent|cents} of every dollar that came in, which left too little to live on, and the savings had run out."
    - "Less was coming in than the mortgage and food cost, and the savings had run out."
  upshot: That left the household with one grown-up fewer to pay its way.

- id: foreclosed
  topic: home
  news: headline
  text: ["With {sum} still owed, the bank took {place} from {everyone}."]
  why: ["Month after month the mortgage had gone unpaid, and the bank would wait no longer."]

- id: paid_off_mortgage
  topic: money
  news: routine
  text: ["{subject} paid off the mortgage on {place}."]
  why: ["It had been paid month by month for {span}."]

- id: paid_off_loan
  topic: money
  news: passing
  text: ["{subject} paid the bank the last of a loan."]
  why: ["It had been paid month by month, out of what {subject} earned."]

- id: rents_rose
  topic: money
  news: notable
  text: ["Rents in {place} rose by {count:cent|cents} in the dollar, and house prices by more, as {influence}."]
  why: ["Landlords and sellers ask what they find that people will offer."]

- id: rents_fell
  topic: money
  news: notable
  text: ["Rents in {place} fell by {count:cent|cents} in the dollar, and house prices by more, as {influence}."]
  why: ["Landlords and sellers can get only what people will offer."]
  upshot: That left people with less to offer for a home.

- id: street_rose
  topic: town
  news: backstage
  text: ["A home at {place} rose in price to {sum}, and in rent by {count:cent|cents} in the dollar, as {influence}."]

- id: street_fell
  topic: town
  news: backstage
  text: ["A home at {place} fell in price to {sum}, and in rent by {count:cent|cents} in the dollar, as {influence}."]

- id: rent_was_raised
  topic: money
  news: passing
  text: ["{subject}'s rent at {place} went up to {sum} a month."]
  why: ["Others would have paid as much for it, and a landlord asks the going rent."]

- id: bought_furniture
  topic: home
  news: backstage
  text: ["{subject} bought {thing} for {sum}."]
