//! Content for tests. Its figures are round, and every multiplier is 1, so that a test changes only
//! the one that it is about.

use kinstead_foundation::data::{DataFiles, Names, Word};

use crate::rules::CivicRules;
use crate::{CivicContent, CivicIds, CivicVocabulary};

const RULES: &str = "\
districts:
  count: { step: [[0, 2]] }
  name_endings: [End, Green]
  wealth: { linear: [[0.5, 10], [1.5, 90]] }
  poor_below: 35
  rich_from: 68
  infrastructure: { step: [[0, 50]] }
  trust: { step: [[0, 50]] }
  influence: { step: [[0, 1]] }
  media: { step: [[0, 1]] }
  hours_hidden: { step: [[0, 30]] }
  trust_settles: 0
  infrastructure_settles: 0
  failure: { step: [[0, 1]] }
  size: { step: [[0, 1]] }
  exposure: [1, 1]
gauges:
  pressure: { rests_at: 20, settles: 0 }
  stability: { rests_at: 50, settles: 0 }
  legitimacy: { rests_at: 50, settles: 0 }
  inequality: { rests_at: 0, settles: 0 }
  sole_supplier: { rests_at: 0, settles: 0 }
daily: []
incidents:
  neglected_after_hours: 24
  in_the_news_after_hours: 60
  each_day_unanswered: []
  each_day_neglected: []
  each_day_under_repair: []
  odds_by_neglected: { step: [[0, 1]] }
  by_cover: { step: [[0, 1]] }
  unbacked: 1
  unstaffed: 1
  slowed_by: 0.25
  cascade_critical: 0
  cascade_operational: 0
  likeliest_cascade: 1
  most_cascades: 4
  recurs_in_days: [10, 10]
  repairs_by_legitimacy: { step: [[0, 1]] }
  worth_telling: 1.1
  least_toll: 1
  neighbours_within: 4
culprits: { from_age: 18, below_age: 60, suspects: 3, searched: 5 }
stressors:
  underfunding_slows_repairs: 0
  thin_stocks_hasten_hours: 0
  thin_stocks_worsen_cascades: 0
  sole_supplier_doubles: 1
  split_authority_slows_repairs: 0
  split_authority_worsens_neglect: 0
  spin_worsens_neglect: 0
  inequality_scales_losses: [1, 0, -0.5]
  least_loss: 0
money:
  dues: { water: 3 }
  tolls: { a_worker: 0, lost_for_each: 0.3, felt_among: 12 }
  dues_by_residents: { step: [[0, 1]] }
  councils_dues_by_treasury: { step: [[0, 1]] }
  tax_paid_by_trust: { step: [[0, 0.5], [30, 1]] }
  fine_by_pressure: { step: [[0, 0], [50, 3000]] }
  overdraft: 1000
  scale: { step: [[0, 1]] }
inspections:
  - { id: none, label: None at all, delay: 1, per_resident: 0 }
  - { id: strict, label: Strict, delay: 0.25, per_resident: 7 }
lenders:
  - { id: county, label: County, lends: 1000, interest: 12, months: 3, if: [legitimacy >= 40],
      effects: [pressure +15] }
usual_policy: idle
usual_term_days: 360
endings:
  - { notice: overthrown, label: Overthrown, summary: A, if: [stability < 5] }
  - { notice: bankrupt, label: Bankrupt, summary: A, if: [budget < 0], for_days: 2 }
  - { notice: served, label: Served, summary: A, if: [days_left <= 0] }
  - { notice: retired, label: Retired, summary: A, if: [days_in_office >= 10], chosen: true }";

const SITES: &str = "\
- { id: plant, is: [], domain: energy, provides: generation, obscurity: 1 }
- { id: waterworks, is: [], domain: water, provides: water, each_serves: 100, obscurity: 1,
    critical: [power] }
- { id: bakery, is: [], domain: commerce, obscurity: 1, critical: [water] }
- { id: office, is: [], domain: commerce, obscurity: 1, operational: [water] }
- { id: house, is: [], domain: housing, obscurity: 1, critical: [water, power] }";

/// The yearly rates are too low for anything to begin unless a test forces it.
const THREATS: &str = "\
- { id: blackout, category: wear, strikes: [plant], yearly: 0.000001, shuts: true,
    found_within_hours: 0, headline: A, report: A }
- { id: leak, category: wear, strikes: [waterworks], yearly: 0.000001, shuts: true,
    headline: A, report: A }
- { id: dry_pumps, category: wear, strikes: [waterworks], follows: [power], shuts: true,
    headline: A, report: A }
- { id: cold_ovens, category: wear, strikes: [bakery], follows: [water], shuts: true,
    headline: A, report: A }
- { id: bad_boiler, category: supply, strikes: [house], yearly: 0.000002, shuts: true,
    found_within_hours: 0, effects: [], headline: A, report: A }";

const REMEDIES: &str = "\
- { id: patch, label: A, ordered: A, summary: A, price: 500, hours: 4, repairs: true, recurs: 0,
    on_credit: true }
- { id: upgrade, label: A, ordered: A, summary: A, price: 5000, hours: 72, repairs: true,
    effects: [local_trust +20] }
- { id: payout, label: A, ordered: A, summary: A, price: 100, hours: 0, compensates: true }
- { id: inquiry, label: A, ordered: A, summary: A, price: 0, hours: 0, only_for: [energy],
    effects: [pressure -10], risk: { chance: 0, instead: [pressure +10] } }
- { id: statement, label: A, ordered: A, summary: A, price: 0, hours: 0, stands_in: true,
    neglect: 0.5, cascades: 0, promise: { hours: 48, broken: [legitimacy -2] } }";

const POLICIES: &str = "\
- { id: idle, label: A, summary: A, waits_hours: 0, orders: [] }
- { id: careful, label: A, summary: A, waits_hours: 8,
    orders: [{ remedy: upgrade, if: [times_the_price >= 2] }, { remedy: patch }] }";

const NOTICES: &str = "[hurt, overthrown, bankrupt, served, retired]";

/// Compiles the content, after replacing the first text of each pair with the second.
pub(super) fn content_with(changes: &[(&str, &str)]) -> Result<CivicContent, String> {
    let mut texts = [
        ("civic.yaml", RULES.to_owned()),
        ("sites/all.yaml", SITES.to_owned()),
        ("threats/all.yaml", THREATS.to_owned()),
        ("remedies/all.yaml", REMEDIES.to_owned()),
        ("policies/all.yaml", POLICIES.to_owned()),
        ("notices/all.yaml", NOTICES.to_owned()),
    ];
    for (old, new) in changes {
        let found = texts.iter_mut().find(|(_, text)| text.contains(old));
        let (_, text) = found.unwrap_or_else(|| panic!("the content has no `{old}`"));
        *text = text.replace(old, new);
    }
    let mut files = DataFiles::default();
    for (path, text) in texts {
        files.insert(path, text);
    }
    let notices = files.list::<Word>("notices").unwrap();
    let (notices, _) = Names::index("notice", notices, |word| word, &[]).unwrap();
    let words = CivicVocabulary { notices: &notices, buildings: &[] };
    CivicContent::load(&files, words, &CivicIds::default()).map_err(|error| error.to_string())
}

#[test]
fn a_threat_that_could_never_happen_is_refused() {
    let error = content_with(&[("follows: [water], ", "")]).unwrap_err();
    assert!(error.contains("it would never happen"), "{error}");
}

#[test]
fn an_effect_on_a_figure_that_is_no_gauge_is_refused() {
    let error = content_with(&[("pressure +15", "budget +15")]).unwrap_err();
    assert!(error.contains("there is no gauge `budget`"), "{error}");
}

#[test]
fn the_games_own_rules_are_within_their_ranges() {
    let mut files = DataFiles::default();
    files.insert("civic.yaml", include_str!("../../../../data/civic.yaml"));
    files.parse::<CivicRules>("civic.yaml").unwrap();
}
