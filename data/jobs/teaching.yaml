# Jobs in the nursery, the school, the college and the library.

- id: teacher
  shifts: [{ from: 7.75, to: 16 }]
  grant: [safeguarding 25, keeping_order 20]
  ranks:
    - id: trainee_teacher
      wage: 3400
      needs: [learning_theory 35, lesson_planning 35, class_teaching 30, safeguarding 25]
      uses: [keeping_order, marking, child_development]
    - id: teacher
      wage: 4100
      needs: [lesson_planning 60, class_teaching 50, keeping_order 45, marking 50]
      uses: [pastoral_care, exam_setting, special_needs_support, public_speaking]
    - id: senior_teacher
      wage: 4950
      needs: [class_teaching 75, pastoral_care 50, exam_setting 50, public_speaking 55]
      uses: [curriculum_design, rota_planning, timetabling, coaching_juniors]
    - id: head_teacher
      wage: 6200
      needs: [class_teaching 85, curriculum_design 55, timetabling 50, coaching_juniors 60]
      uses: [supervising, chairing_meetings, costing, budgeting]

- id: lecturer
  shifts: [{ from: 9, to: 17 }, { from: 10, to: 18 }]
  grant: [marking 20, record_keeping 15]
  ranks:
    - id: assistant_lecturer
      wage: 4000
      needs: [research_methods 45, academic_writing 40, lecturing 30, marking 20]
      uses: [leading_seminars, public_speaking, statistics]
    - id: lecturer
      wage: 5000
      needs: [research_methods 65, lecturing 50, leading_seminars 35, marking 50]
      uses: [academic_writing, exam_setting, grant_writing, peer_review]
    - id: senior_lecturer
      wage: 6300
      needs: [academic_writing 80, lecturing 70, exam_setting 50, peer_review 55]
      uses: [thesis_supervision, curriculum_design, grant_writing, research_methods]
    - id: professor
      wage: 8200
      needs: [research_methods 85, grant_writing 70, thesis_supervision 55, curriculum_design 60]
      uses: [chairing_meetings, peer_review, academic_writing]

- id: classroom_assistant
  shifts: [{ from: 7.5, to: 15.5 }, { from: 9.5, to: 18 }]
  grant: [safeguarding 20, keeping_order 15, first_aid 15]
  ranks:
    - id: classroom_helper
      wage: 2100
      needs: [reading 40, safeguarding 20, keeping_order 15]
      uses: [phonics, number_games, storytelling, child_development]
    - id: classroom_assistant
      wage: 2500
      needs: [keeping_order 45, phonics 35, number_games 35, child_development 35]
      uses: [small_group_teaching, special_needs_support, safeguarding, drawing]
    - id: learning_mentor
      wage: 3050
      needs: [child_development 70, small_group_teaching 50, special_needs_support 50, safeguarding 70]
      uses: [pastoral_care, storytelling]

- id: childminder
  shifts: [{ from: 7.5, to: 16.5 }, { from: 9, to: 18 }]
  grant: [safeguarding 20, first_aid 20, baby_care 20]
  ranks:
    - id: nursery_assistant
      wage: 2050
      needs: [cooperation 35, safeguarding 20, first_aid 20, baby_care 20]
      uses: [leading_play, nursery_songs, child_development]
    - id: childminder
      wage: 2500
      needs: [baby_care 50, first_aid 45, leading_play 35, child_development 40]
      uses: [settling_tantrums, tracking_milestones, storytelling, safeguarding, music]
    - id: nursery_leader
      wage: 3100
      needs: [child_development 70, settling_tantrums 55, tracking_milestones 55, safeguarding 75]
      uses: [special_needs_support, rota_planning, coaching_juniors]

- id: librarian
  shifts: [{ from: 9, to: 17 }, { from: 10, to: 18, first_day: tuesday }]
  grant: [shelving_books 25, customer_care 20]
  ranks:
    - id: library_assistant
      wage: 2250
      needs: [reading 45, shelving_books 25, customer_care 20]
      uses: [cataloguing, book_repair, storytelling]
    - id: librarian
      wage: 2950
      needs: [shelving_books 50, customer_care 40, cataloguing 35, book_repair 35]
      uses: [reference_enquiries, local_history, history, reading]
    - id: chief_librarian
      wage: 3900
      needs: [reading 80, cataloguing 65, reference_enquiries 55, local_history 60]
      uses: [archiving, collection_building, costing, budgeting]
