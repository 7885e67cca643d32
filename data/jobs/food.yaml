# Jobs in the bakery, the butcher's, the kitchen, the dining room and the bar.

- id: baker
  wears: apron
  shifts: [{ from: 7.5, to: 15 }, { from: 4, to: 12 }, { from: 4, to: 12, first_day: wednesday }]
  grant: [food_hygiene 25, kneading 20]
  ranks:
    - id: apprentice_baker
      wage: 2150
      needs: [arithmetic 30, food_hygiene 25, kneading 20]
      uses: [shaping_loaves, oven_tending]
    - id: baker
      wage: 2700
      needs: [kneading 45, shaping_loaves 35, oven_tending 35]
      uses: [food_hygiene, sourdough, laminating_dough, allergen_control]
    - id: senior_baker
      wage: 3200
      needs: [oven_tending 70, sourdough 55, laminating_dough 60]
      uses: [patisserie, recipe_writing, coaching_juniors]
    - id: head_baker
      wage: 3850
      needs: [sourdough 85, patisserie 60, recipe_writing 60, coaching_juniors 65]
      uses: [costing, supervising]

- id: butcher
  wears: apron
  shifts: [{ from: 8, to: 16.5 }, { from: 7, to: 15, first_day: tuesday }]
  grant: [food_hygiene 25, knife_work 25, sharpening 15]
  ranks:
    - id: apprentice_butcher
      wage: 2200
      needs: [fitness 35, food_hygiene 25, knife_work 25]
      uses: [boning, sausage_making, sharpening, customer_care]
    - id: butcher
      wage: 2850
      needs: [knife_work 50, food_hygiene 45, boning 35, sausage_making 40]
      uses: [jointing, curing_and_smoking, dressing_game, customer_care]
    - id: head_butcher
      wage: 3650
      needs: [boning 70, jointing 55, curing_and_smoking 55, dressing_game 60]
      uses: [carcass_grading, costing, coaching_juniors]

- id: cook
  wears: apron
  shifts:
    - { from: 7.5, to: 15 }
    - { from: 14, to: 22, first_day: wednesday }
    - { from: 11, to: 20, first_day: friday }
  grant: [food_hygiene 25, knife_work 20]
  ranks:
    - id: kitchen_assistant
      wage: 2100
      needs: [dexterity 35, food_hygiene 25, knife_work 20]
      uses: [stocks_and_soups, grilling_and_roasting]
    - id: line_cook
      wage: 2650
      needs: [knife_work 50, food_hygiene 45, stocks_and_soups 35, grilling_and_roasting 40]
      uses: [sauce_making, filleting_fish, plating, allergen_control]
    - id: sous_chef
      wage: 3350
      needs: [grilling_and_roasting 70, sauce_making 50, filleting_fish 50, plating 55]
      uses: [running_the_pass, costing, menu_planning, coaching_juniors]
    - id: head_chef
      wage: 4300
      needs: [sauce_making 80, running_the_pass 60, menu_planning 55, coaching_juniors 65]
      uses: [recipe_writing, supervising, budgeting]

- id: server
  wears: apron
  shifts:
    - { from: 8, to: 15.5 }
    - { from: 15, to: 22.5, first_day: wednesday }
    - { from: 9, to: 16.5, first_day: saturday }
  grant: [customer_care 20, food_hygiene 20, waiting_at_table 15]
  ranks:
    - id: table_runner
      wage: 2050
      needs: [speaking 30, customer_care 20, waiting_at_table 15]
      uses: [laying_tables, coffee_making, cash_handling, food_hygiene]
    - id: server
      wage: 2450
      needs: [customer_care 50, waiting_at_table 40, laying_tables 35, coffee_making 35]
      uses: [silver_service, wine_pairing, allergen_control, handling_complaints]
    - id: head_server
      wage: 3050
      needs: [waiting_at_table 75, silver_service 55, wine_pairing 55, handling_complaints 60]
      uses: [banqueting, rota_planning, coaching_juniors]

- id: bartender
  wears: apron
  shifts:
    - { from: 11, to: 19 }
    - { from: 16, to: 23.5, first_day: wednesday }
    - { from: 16, to: 23.5, first_day: friday }
  grant: [pulling_pints 20, cash_handling 20, licensing_law 15]
  ranks:
    - id: bar_assistant
      wage: 2050
      needs: [speaking 30, pulling_pints 20, cash_handling 20, licensing_law 15]
      uses: [measuring_spirits, customer_care]
    - id: bartender
      wage: 2500
      needs: [pulling_pints 50, measuring_spirits 35, customer_care 35, cash_handling 50]
      uses: [cellar_keeping, cocktail_mixing, calming_disputes, beer_tasting]
    - id: head_bartender
      wage: 3000
      needs: [cellar_keeping 60, cocktail_mixing 55, calming_disputes 60]
      uses: [licensing_law, stocktaking, ordering_stock, rota_planning, cashing_up]
    - id: innkeeper
      wage: 3800
      needs: [cellar_keeping 80, licensing_law 70, ordering_stock 50, rota_planning 60]
      uses: [costing, wine_pairing, handling_complaints]
