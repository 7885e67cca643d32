# The rooms of a home and what each is furnished with.
- { id: living_room, floor: boards, needs: [sofa, television], may_have: [armchair, coffee_table, bookcase, lamp, fire, plant, records, piano, fish, clock, coats] }
- { id: kitchen, floor: tiles, needs: [stove, fridge, sink, table, chair, chair], may_have: [counter, washing_machine, bin, dishwasher, larder, dresser, plant] }
- { id: bathroom, floor: tiles, private: true, needs: [washing, toilet, basin], may_have: [laundry_basket, towels] }
- { id: bedroom, floor: carpet, private: true, needs: [bed, wardrobe], may_have: [bedside, drawers, dressing_table, cot, lamp] }
- { id: childrens_room, label: "children's room", floor: carpet, private: true, needs: [single_bed, single_bed], may_have: [toys, drawers, toys, bookcase] }
- { id: spare_room, floor: carpet, private: true, needs: [single_bed, drawers], may_have: [bedside, easel, sewing, laundry_basket] }
- { id: study, floor: boards, needs: [desk, office_chair, bookcase], may_have: [armchair, lamp, globe, files, easel, plant] }
- { id: landing, floor: boards, needs: [stairs], may_have: [bookcase, plant, armchair] }
- { id: garden, floor: stone, needs: [], may_have: [blooms, shrub, tree, vegetables, garden_seat, pond, shed, swing] }
