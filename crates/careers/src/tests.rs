//! School, hiring, promotion and the proofs, on content with two jobs.

use kinstead_foundation::data::DataFiles;
use kinstead_foundation::{BusinessId, Cents, Dice, Key, Minute, PersonId, Seq, Span};

use crate::*;

const SKILLS: &str = "\
- { id: reading }
- { id: kneading, needs: [reading 20] }
- { id: pastry, needs: [kneading 40] }
- { id: anatomy, needs: [reading 50] }";
const JOBS: &str = "\
- id: baker
  shifts: [{ from: 9, to: 17 }]
  grant: [kneading 20]
  ranks:
    - { id: apprentice, wage: 2000, needs: [reading 30, kneading 20] }
    - { id: baker, wage: 2500, needs: [kneading 40], uses: [pastry] }
    - { id: head_baker, wage: 3000, needs: [pastry 50] }
- id: doctor
  shifts: [{ from: 22, to: 6 }]
  ranks: [{ id: doctor, wage: 9000, needs: [anatomy 40] }]";
const COURSES: &str =
    "- { id: medicine, kind: college, months: 48, fee: 500, teaches: [anatomy 40] }";

/// The content, with one piece of text replaced wherever it occurs.
fn content_with(old: &str, new: &str) -> Result<CareerContent, String> {
    let rules = include_str!("../../../data/careers.yaml").replace("chance: 0.2", "chance: 0");
    let mut files = DataFiles::default();
    for (path, text) in [
        ("skills/a.yaml", SKILLS),
        ("jobs/a.yaml", JOBS),
        ("courses/a.yaml", COURSES),
        ("careers.yaml", &rules),
    ] {
        files.insert(path, text.replace(old, new));
    }
    CareerContent::load(&files, &CareerIds::default()).map_err(|error| error.to_string())
}

struct TestTown {
    content: CareerContent,
    records: Careers,
    workforce: Workforce,
}

struct Seeker<'a> {
    record: &'a Career,
    minutes: [Option<u32>; 3],
}

impl Applicant for Seeker<'_> {
    fn wage_in(&self, job: Opening) -> Cents {
        content_with("\0", "").unwrap().ranks[job.rank].wage
    }

    fn is_restless(&self) -> bool {
        false
    }

    fn is_barred_from(&self, _: Opening) -> bool {
        false
    }

    fn can_commute_out(&self) -> bool {
        true
    }

    fn key(&self) -> Key {
        Key(0)
    }

    fn record(&self) -> &Career {
        self.record
    }

    fn minutes_to(&self, to: BusinessId) -> Option<u32> {
        self.minutes[to.0 as usize]
    }

    fn present_job(&self) -> Option<Opening> {
        None
    }
}

impl TestTown {
    /// Business 0 wants four bakers, business 1 one baker, and business 2 a doctor.
    fn new() -> Self {
        let content = content_with("\0", "").unwrap();
        let mut workforce = Workforce::default();
        for (business, job, count) in [(0, "baker", 4), (1, "baker", 1), (2, "doctor", 1)] {
            let wanted = [(content.job_names.find(job).unwrap(), count)];
            workforce.set_positions((BusinessId(business), Key(business.into())), &wanted, Seq(0));
        }
        Self { content, records: Careers::default(), workforce }
    }

    /// A school-leaver with some more skills.
    fn person(&mut self, id: u32, skills: &[(&str, f32)]) -> PersonId {
        let abilities = &mut self.records.get_or_insert(PersonId(id)).abilities;
        *abilities = self.content.school_leaver();
        for (skill, points) in skills {
            let mark = SkillLevel {
                skill: self.content.skill_names.find(skill).unwrap(),
                level: Level::of(*points),
            };
            abilities.learn(&self.content, mark, SkillSource::Elsewhere);
        }
        PersonId(id)
    }

    fn offer(&self, person: PersonId, minutes: [Option<u32>; 3]) -> Option<Opening> {
        self.workforce
            .best_openings(
                &self.content,
                &Seeker { record: self.records.of(person), minutes },
                Key(0),
            )
            .first()
            .copied()
    }

    /// Takes a job at business 0, and returns its rank.
    fn hire(&mut self, person: PersonId) -> &str {
        let opening = self.offer(person, [Some(1), None, None]).unwrap();
        self.records.recruit(&self.content, person, opening.rank);
        self.workforce.hire(person, (opening, Pay::default()), Minute(person.0.into()), Seq(0));
        self.content.rank_names.name(opening.rank)
    }

    /// Works and pays the month that ends at `month`, and returns who is promoted then.
    fn work(&mut self, month: i64) -> Vec<PersonId> {
        let content = &self.content;
        let now = Minute(0) + Span::MONTH * month;
        let weekdays = (0..30).filter(|day| (month * 30 + day) % 7 < 5).count();
        for worker in self.workforce.workers().collect::<Vec<_>>().repeat(weekdays) {
            self.workforce.credit_shift(worker);
        }
        self.workforce
            .payroll(content, now)
            .for_each(|slip| self.records.credit_payslip(content, &slip));
        let promote = || {
            let promotion =
                self.workforce.next_promotion(content, &self.records, BusinessId(0), now)?;
            self.workforce.promote(promotion.worker, promotion.rank, now, Seq(0));
            Some(promotion.worker)
        };
        std::iter::from_fn(promote).collect()
    }
}

const MASTER: [(&str, f32); 2] = [("kneading", 80.0), ("pastry", 80.0)];

#[test]
fn perfect_attendance_gives_exactly_sixty_whatever_the_day_of_birth_and_one_absence_does_not() {
    let TestTown { content, .. } = TestTown::new();
    for (birthday, absences) in (-7..7).flat_map(|day| [(day, 0), (day, 1)]) {
        let mut schools = Schools::default();
        let mut records = Careers::default();
        let child = PersonId(0);
        let seventh = Minute(0) + Span::DAY * birthday + Span::HOUR * 15;
        schools.admit(
            &content,
            &mut records,
            (child, seventh - Span::YEAR * 7, content.school_leaving_level()),
            seventh,
            &mut Dice::new(Key(0)),
        );
        (0..absences).for_each(|_| schools.mark_absent(child));
        schools.remove_pupil(
            &content,
            &mut records,
            (child, content.school_leaving_level()),
            seventh + Span::YEAR * 11,
        );
        let reading = records.of(child).abilities.all()[0];
        assert_eq!(
            reading.gained_from(SkillSource::School) == Level::of(60.0),
            absences == 0,
            "{reading:?}"
        );
        assert!(reading.level() > Level::of(59.9));
    }
}

#[test]
fn people_take_the_nearest_job_that_they_can_reach_and_do_unless_another_pays_far_more() {
    let mut town = TestTown::new();
    let leaver = town.person(0, &[]);
    let graduate = town.person(1, &[("anatomy", 40.0)]);
    let chosen =
        |person, minutes| town.offer(person, minutes).and_then(|opening| Some(opening.business?.0));
    assert_eq!(chosen(leaver, [Some(20), Some(10), Some(5)]), Some(1));
    assert_eq!(chosen(leaver, [Some(20), None, Some(5)]), Some(0));
    assert_eq!(chosen(graduate, [Some(5), Some(5), Some(40)]), Some(2));
    assert_eq!(chosen(leaver, [None, None, Some(5)]), None);

    let seeker = Seeker { record: town.records.of(leaver), minutes: [None, Some(5), Some(5)] };
    let Prospects { open, out_of_reach, closed } = town.workforce.prospects(&town.content, &seeker);
    assert_eq!(
        (open, out_of_reach, town.content.skill_names.name(closed[0].2.skill)),
        (1, 4, "anatomy")
    );
}

#[test]
fn a_recruit_starts_as_high_as_skills_and_places_allow_or_at_the_bottom_with_the_grant() {
    let mut town = TestTown::new();
    let masters = [0, 1, 2].map(|id| town.person(id, &MASTER));
    assert_eq!(masters.map(|it| town.hire(it).to_owned()), ["head_baker", "baker", "apprentice"]);
    let novice = town.person(3, &[]);
    assert_eq!(town.hire(novice), "apprentice");
    let trained = town
        .records
        .of(novice)
        .abilities
        .all()
        .iter()
        .map(|it| it.gained_from(SkillSource::Training));
    assert_eq!(trained.max(), Some(Level::of(20.0)));
    assert_eq!(town.offer(novice, [Some(1), None, None]), None, "every position is filled");
}

#[test]
fn days_worked_earn_a_promotion_but_only_into_a_vacancy_and_the_longest_serving_goes_first() {
    let mut town = TestTown::new();
    let head = town.person(0, &MASTER);
    let [first, second] = [1, 2].map(|id| town.person(id, &[]));
    [head, first, second].into_iter().for_each(|person| _ = town.hire(person));
    let promotions: Vec<_> = (1..=120)
        .flat_map(|month| town.work(month).into_iter().map(move |it| (month, it)))
        .collect();
    assert!(matches!(promotions[..], [(12..=24, promoted)] if promoted == first), "{promotions:?}");

    town.workforce.release(head, Minute(0), Seq(0));
    assert_eq!(town.work(121), [first, second]);
}

#[test]
fn pay_follows_the_time_served_and_layoffs_spare_the_owner() {
    let mut town = TestTown::new();
    let staff = [town.person(0, &MASTER), town.person(1, &[]), town.person(2, &[])];
    staff.into_iter().for_each(|person| _ = town.hire(person));
    let mut pay = || {
        town.workforce
            .take_payslip(&town.content, staff[0], Minute(0) + Span::DAY * 15)
            .unwrap()
            .wages
    };
    assert_eq!([pay(), pay()], [Cents::dollars(1500), Cents::ZERO]);

    let two = [(town.content.job_names.find("baker").unwrap(), 2)];
    let surplus = |owner| town.workforce.surplus_staff(&town.content, BusinessId(0), &two, owner);
    assert_eq!((surplus(None), surplus(Some(staff[2]))), (vec![staff[2]], vec![staff[1]]));
}

#[test]
fn content_that_is_out_of_reach_is_refused_with_its_file_line_and_cause() {
    for (old, new, expected) in [
        (
            "reading 30",
            "reading 70",
            "jobs/a.yaml, line 5: in `needs`: no school-leaver can reach it",
        ),
        (
            "teaches: [anatomy 40]",
            "teaches: [anatomy 39]",
            "line 10: in `needs`: no school-leaver can reach it",
        ),
        (", uses: [pastry]", "", "jobs/a.yaml, line 7: in `needs`: the ladder stalls"),
        ("uses: [pastry]", "uses: [reading]", "do not give `pastry 50`"),
        (
            "- { id: reading }",
            "- { id: reading }\n- { id: idling }",
            "skills/a.yaml, line 2: in `id`: no rank needs this",
        ),
        ("[reading 20]", "[pastry 20]", "needs itself"),
        (
            "[reading 50]",
            "[reading 65]",
            "courses/a.yaml, line 1: in `teaches`: a school-leaver cannot follow it",
        ),
        (
            "grant: [kneading 20]",
            "grant: [kneadin 20]",
            "line 3: in `grant`: there is no skill `kneadin`; did you mean `kneading`?",
        ),
        ("grant: [kneading 20]", "grant: [kneading]", "write a skill, then a number"),
        ("to: 6", "to: 12", "up to 12 hours"),
    ] {
        let message = content_with(old, new).unwrap_err();
        assert!(message.contains(expected), "{message}");
    }
}
