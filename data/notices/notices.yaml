# Log entries that the rules write themselves. Only their wording and weight can change here.
# Events may follow `upon` those that are about a resident.

- id: born
  topic: birth
  news: headline
  roles: [{ name: mother }, { name: father }]
  text: ["{subject} was born to {mother} and {father}."]

- id: arrived
  topic: home
  news: notable
  text: ["{everyone} came to live in {place}."]

- id: left_town
  topic: home
  news: notable
  text: ["{everyone} left {place}."]

- id: moved
  topic: home
  news: routine
  text: ["{everyone} moved to {place}."]

- id: lost_home
  topic: home
  news: headline
  text: ["{everyone} had to leave {place}, with nowhere to go."]

- id: stayed_homeless
  topic: home
  news: routine
  text: ["{everyone} still had no home to go to."]

- id: rehoused
  topic: home
  news: notable
  text: ["{everyone} had a roof again, at {place}."]

- id: taken_in
  topic: family
  news: headline
  roles: [{ name: guardian }]
  text: ["{subject}, aged {age}, was taken in by {guardian}."]

- id: parted_by_distance
  topic: love
  news: routine
  roles: [{ name: other }]
  text: ["The courtship of {subject} and {other} did not survive the move."]

- id: inherited
  topic: money
  news: routine
  roles: [{ name: deceased }]
  text: ["{subject} inherited {sum} from {deceased}."]

- id: town_founded
  topic: town
  news: headline
  text: ["The records of {place} begin."]

- id: built
  topic: town
  news: notable
  text: ["You built {place}, for {sum}."]

- id: road_laid
  topic: town
  news: routine
  text: ["You laid a road, for {sum}."]

- id: bulldozed
  topic: town
  news: notable
  text: ["You bulldozed {place}."]

- id: road_removed
  topic: town
  news: routine
  text: ["You tore up a road."]

- id: land_cleared
  topic: town
  news: routine
  text: ["You cleared a plot of land."]

- id: inherited_keepsake
  topic: family
  news: routine
  roles: [{ name: deceased }]
  text: ["{subject} was left {thing} by {deceased}."]

- id: furnished
  topic: home
  news: routine
  text: ["{subject} bought {thing} for {sum}."]

- id: remodelled
  topic: home
  news: backstage
  text: ["You changed the inside of {place}."]

- id: directed
  topic: home
  news: backstage
  text: ["You told {subject} what to do."]

- id: family_created
  topic: home
  news: notable
  text: ["You brought a new family to {place}."]
