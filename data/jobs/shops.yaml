# Jobs behind a counter or a salon chair.

- id: shop_assistant
  wears: apron
  shifts:
    - { from: 12, to: 20, first_day: wednesday }
    - { from: 8, to: 16 }
    - { from: 7.5, to: 15.5, first_day: saturday }
  grant: [customer_care 20, cash_handling 20, shelf_filling 15]
  ranks:
    - id: shop_assistant
      wage: 2150
      needs: [arithmetic 30, customer_care 20, cash_handling 20]
      uses: [shelf_filling, product_knowledge, selling, stocktaking]
    - id: senior_shop_assistant
      wage: 2550
      needs: [customer_care 50, cash_handling 45, product_knowledge 35, stocktaking 35]
      uses: [selling, merchandising, cashing_up, handling_complaints, shelf_filling]
    - id: shop_supervisor
      wage: 3100
      needs: [selling 65, merchandising 50, cashing_up 50, handling_complaints 55]
      uses: [rota_planning, loss_prevention, window_dressing, coaching_juniors]

- id: shopkeeper
  wears: apron
  shifts: [{ from: 8, to: 17 }, { from: 9, to: 18, first_day: tuesday }]
  grant: [cash_handling 25, customer_care 25, stocktaking 25]
  ranks:
    - id: assistant_shopkeeper
      wage: 2700
      needs: [arithmetic 40, cash_handling 25, customer_care 25, stocktaking 25]
      uses: [ordering_stock, cashing_up, costing]
    - id: shopkeeper
      wage: 3400
      needs: [stocktaking 50, customer_care 45, ordering_stock 35, costing 40]
      uses: [pricing, negotiating, advertising, window_dressing, loss_prevention]
    - id: merchant
      wage: 4400
      needs: [ordering_stock 70, pricing 50, negotiating 50, advertising 55]
      uses: [wholesale_buying, budgeting]

- id: florist
  wears: apron
  shifts: [{ from: 8.5, to: 17 }, { from: 8, to: 16, first_day: tuesday }]
  grant: [conditioning_flowers 25, customer_care 20]
  ranks:
    - id: trainee_florist
      wage: 2100
      needs: [drawing 30, conditioning_flowers 25, customer_care 20]
      uses: [tying_bouquets, colour_matching, wiring_buttonholes, plant_knowledge]
    - id: florist
      wage: 2550
      needs: [conditioning_flowers 50, tying_bouquets 35, colour_matching 35, wiring_buttonholes 35]
      uses: [wreath_making, wedding_flowers, window_dressing, customer_care]
    - id: floral_designer
      wage: 3200
      needs: [tying_bouquets 70, colour_matching 65, wreath_making 55, wedding_flowers 60]
      uses: [floral_installations, costing, comforting_mourners]

- id: hairdresser
  wears: apron
  shifts:
    - { from: 9, to: 17 }
    - { from: 9, to: 17, first_day: tuesday }
    - { from: 11, to: 19, first_day: tuesday }
  grant: [shampooing 25, customer_care 20]
  ranks:
    - id: salon_junior
      wage: 2050
      needs: [dexterity 40, shampooing 25, customer_care 20]
      uses: [blow_drying, hair_cutting, colour_matching]
    - id: hairdresser
      wage: 2550
      needs: [customer_care 50, blow_drying 35, hair_cutting 35, colour_matching 40]
      uses: [barbering, hair_colouring, perming]
    - id: senior_stylist
      wage: 3050
      needs: [hair_cutting 70, barbering 55, hair_colouring 55, perming 60]
      uses: [bridal_hair, colour_correction, coaching_juniors, costing]
    - id: salon_director
      wage: 3700
      needs: [hair_cutting 85, bridal_hair 55, colour_correction 55, coaching_juniors 60]
      uses: [supervising, advertising, budgeting]
