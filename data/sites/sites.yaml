# What each kind of building provides and relies on. A business is of the kind that names its trade, or
# else its sector.
#   each_serves  how many residents each of its staff can cover
#   crewed_by    the service whose nearest provider's staff run it
#   feeds        the town's food goes through it, so its failure cuts the takings from trade
#   obscurity    multiplies the time for which a fault there stays hidden
#   critical     without these it stops; a provider only slows, until a cascade takes it
#   operational  without these it slows
#   strategic    without these it fails more often, and takes longer to repair

- { id: plant, is: [plant], domain: energy, provides: generation, crewed_by: power, obscurity: 0.4, strategic: [freight] }
- { id: substation, is: [substation], domain: energy, provides: power, each_serves: 1500, obscurity: 0.4, critical: [generation], strategic: [lines] }
- { id: waterworks, is: [waterworks], domain: water, provides: water, each_serves: 900, obscurity: 0.6, critical: [power], strategic: [freight] }
- { id: relay, is: [relay], domain: communications, provides: lines, each_serves: 1500, obscurity: 0.3, critical: [power] }
- { id: depot, is: [depot], domain: transport, provides: freight, each_serves: 900, obscurity: 0.6, operational: [power, lines], strategic: [police] }
- { id: hospital, is: [hospital, clinic, public_clinic], domain: public_services, provides: care, each_serves: 250, obscurity: 0.3,
    critical: [power, water], operational: [lines, supplies], strategic: [freight] }
- { id: police_station, is: [police_station], domain: public_services, provides: police, each_serves: 500, obscurity: 0.4,
    critical: [lines], operational: [power] }
- { id: fire_station, is: [fire_station], domain: public_services, provides: fire, each_serves: 650, obscurity: 0.3,
    critical: [water], operational: [lines] }

- { id: school, is: [education], domain: public_services, obscurity: 1.2, critical: [water, power], strategic: [fire] }
- { id: amenity, is: [civic, leisure], domain: public_services, obscurity: 1.5, operational: [power], strategic: [police] }
- { id: grounds, is: [gardens, cemetery], domain: public_services, obscurity: 1.5, operational: [water] }
- { id: surgery, is: [healthcare], domain: commerce, obscurity: 1.2, critical: [water], operational: [power, supplies], strategic: [lines] }
- { id: haulier, is: [hauliers, warehouse], domain: transport, obscurity: 0.6, operational: [power, lines, freight], strategic: [police] }
- { id: eatery, is: [dining, hospitality], domain: commerce, obscurity: 0.8, critical: [water, power], operational: [supplies, freight], strategic: [fire] }
- { id: food_shop, is: [groceries], domain: commerce, feeds: true, obscurity: 0.8, critical: [power], operational: [supplies, freight], strategic: [police] }
- { id: shop, is: [retail, services], domain: commerce, obscurity: 1, operational: [power, lines, supplies], strategic: [police] }
- { id: works, is: [industry, construction], domain: commerce, obscurity: 1, critical: [power], operational: [water, supplies, freight], strategic: [fire] }
- { id: farm, is: [farming], domain: commerce, feeds: true, obscurity: 1.5, operational: [water, freight] }

- { id: house, is: [house, terrace], domain: housing, obscurity: 1, critical: [water, power], operational: [lines], strategic: [freight, care, police, fire] }
- { id: tenement, is: [flats, tower], domain: housing, obscurity: 1.6, critical: [water, power], operational: [lines], strategic: [freight, care, police, fire] }
