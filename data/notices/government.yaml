# The budget, the law and the services.

- { id: funding_set, topic: civic, news: notable, text: ["You set the funding of {lever} at {setting} of the usual."] }
- { id: levy_set, topic: money, news: notable, text: ["You set the tax on {lever} at {setting}."] }
- id: council_set_tax
  topic: money
  news: notable
  text: ["The council set the income tax at {count:cent|cents} in the dollar."]
  otherwise: ["The council did away with the income tax."]
  why: ["The treasury held {sum}. The council moves the tax by a cent whenever that is too little or too much for the town's costs, and getting more so."]
- { id: bonds_issued, topic: money, news: notable, text: ["You borrowed {sum} on bonds, to be repaid over {count:year|years}."] }

- { id: enacted, topic: civic, news: headline, text: ["You brought in {ordinance} for {place}."], otherwise: ["You brought in an ordinance for {place}."] }
- { id: repealed, topic: civic, news: notable, text: ["You did away with {ordinance} in {place}."], otherwise: ["You repealed an ordinance in {place}."] }
- id: ordinance_lapsed
  topic: civic
  news: headline
  text: ["The treasury could not find {sum} for {ordinance} in {place}, and that was the end of it."]
  otherwise: ["An ordinance lapsed in {place}, for want of money."]
- { id: works_begun, topic: civic, news: headline, text: ["You ordered {ordinance} for {place}, at a price of {sum}."], otherwise: ["You ordered public works for {place}."] }
- { id: works_finished, topic: civic, news: headline, text: ["The work on {ordinance} for {place} was finished."], otherwise: ["The public works for {place} were finished."] }
- { id: home_taken_over, topic: home, news: routine, text: ["The town took over {subject}'s home at {place}, and let it for {sum} a month."] }

- id: saw_a_doctor
  topic: health
  news: backstage
  roles: [{ name: doctor }]
  text: ["{subject} saw {doctor} at {place}, after waiting {count:day|days}."]
  otherwise: ["{subject} saw {doctor} at {place}."]
- id: came_under_care
  topic: health
  news: backstage
  roles: [{ name: doctor }]
  text: ["{doctor}, of {place}, took on {subject}'s case, after {count:day|days}."]
  otherwise: ["{doctor}, of {place}, took on {subject}'s case."]
- id: was_treated_elsewhere
  topic: health
  news: passing
  text: ["After {count:day|days} with no doctor to be had in town, {subject} found one outside it."]

- { id: crew_arrived, topic: civic, news: passing, text: ["{everyone} turned out for the fire at {place}, which was {count:minute|minutes} away."] }
- { id: county_crew_arrived, topic: civic, news: notable, text: ["The fire at {place} was left to the county's brigade, which was {count:minute|minutes} away."] }

- { id: was_recruited, topic: work, news: backstage, text: ["{subject} answered the town's advertisement for {job} at {place}."] }
- { id: chose_the_town, topic: home, news: backstage, text: ["{subject} made up {subject:her|his} mind to come to {town}."] }
- { id: word_spread, topic: town, news: backstage, text: ["Word of {place} reached families further afield."] }
