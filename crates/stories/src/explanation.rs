//! Why someone chose as they did.

use kinstead_sim::{
    Alternative, Deliberation, Demand, Entry, Fact, MindFact, PersonId, Reason, Role, Seq,
    Template, TemplatePiece, World,
};

use crate::particulars::Record;
use crate::{Link, Prose, entry_text};

/// A choice that won by fewer points than this was close.
const CLOSE: i16 = 4;
/// A reason of fewer points than this is hardly one.
const SLIGHT: i16 = 5;
const MOST_GIVEN: usize = 3;
/// A reason is traced to its root, or mentioned against the choice, from so many points.
const WORTH_A_MENTION: i16 = 8;

#[derive(Clone, Debug)]
pub struct Explanation {
    /// What they chose and why, in a sentence.
    pub summary: Prose,
    /// The decisive first, and then the heaviest.
    pub reasons: Vec<ToldReason>,
    /// What is no reason, but was in the balance: that it is easier to do nothing, and whatever tipped it.
    pub rest: Vec<ToldReason>,
    /// What they might have done, the likeliest first.
    pub passed_over: Vec<Prose>,
    pub by_whim: bool,
}

#[derive(Clone, Debug)]
pub struct ToldReason {
    pub prose: Prose,
    /// In favour of the choice, or if below 0 against it.
    pub points: i16,
    pub is_decisive: bool,
    /// Whether it is decisive only with others, since the choice would stand without any one of them.
    pub is_one_of_many: bool,
    pub cites: Vec<Seq>,
}

/// An entry that someone decided on.
#[derive(Clone, Copy)]
pub(crate) struct Choice<'a> {
    world: &'a World,
    seq: Seq,
    pub(crate) entry: &'a Entry,
    deliberation: &'a Deliberation,
}

/// How the people in a reason are referred to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Voice {
    /// The chooser by a pronoun, and the other by name.
    Alone,
    /// Both by name.
    Naming,
    /// Both by pronouns, where those tell them apart and the other has just been named.
    Following,
}

impl ToldReason {
    fn impersonal(words: &str, points: i16) -> Self {
        let prose = Prose::new(words);
        Self { prose, points, is_decisive: false, is_one_of_many: false, cites: Vec::new() }
    }

    /// What follows it in a list of reasons.
    pub fn mark(&self) -> &'static str {
        match (self.is_decisive, self.is_one_of_many) {
            (true, false) => " (decisive)",
            (true, true) => " (one of several that together settled it)",
            (false, _) => "",
        }
    }
}

impl Explanation {
    /// It is `None` for an entry that nobody decided.
    pub fn of(world: &World, seq: Seq) -> Option<Self> {
        let choice = Choice::of(world, seq)?;
        let Deliberation { reasons, passed_over, by_whim, .. } = choice.deliberation;
        let option = |it| choice.option(it).unwrap_or_else(|| Prose::new("do otherwise"));
        let reasons = Vec::from_iter(reasons.iter().filter_map(|it| choice.tell(it)));
        let inertia = choice.inertia();
        let remainder = choice.remainder(reasons.iter().chain(&inertia).map(|it| it.points).sum());
        Some(Self {
            summary: choice
                .narrowness()
                .into_iter()
                .fold(choice.summary(), |all, it| all.text(" ").then(it)),
            reasons,
            rest: inertia.into_iter().chain(remainder).collect(),
            passed_over: passed_over.iter().map(option).collect(),
            by_whim: *by_whim,
        })
    }
}

/// An entry's own words, and the main reasons for it if it was chosen.
pub fn describe_choice(world: &World, seq: Seq) -> Prose {
    let told = entry_text(world, seq, None);
    match Choice::of(world, seq).and_then(|it| it.grounds(2, false)) {
        Some(grounds) => told.without_full_stop().text(", because ").then(grounds).text("."),
        None => told,
    }
}

impl<'a> Choice<'a> {
    pub(crate) fn of(world: &'a World, seq: Seq) -> Option<Self> {
        let entry = &world.log()[seq];
        Some(Self { world, seq, entry, deliberation: entry.deliberation()? })
    }

    pub(crate) fn chooser(self) -> PersonId {
        self.entry.people[0]
    }

    /// What follows "chose to".
    pub(crate) fn words(self) -> Prose {
        self.option(&Alternative::to(self.entry)).unwrap_or_else(|| Prose::new("do so"))
    }

    pub(crate) fn summary(self) -> Prose {
        let name = Prose::default().given_name(self.world, self.chooser());
        if self.deliberation.is_forced {
            return Prose::new("You had ").then(name).text(" ").then(self.words()).text(".");
        }
        let verb = match self.entry.kind == self.world.content().kinds.formed_goal {
            true => " set out to ",
            false => " chose to ",
        };
        let opening = name.text(verb).then(self.words());
        let mut summary = match self.grounds(MOST_GIVEN, false) {
            Some(grounds) if self.given().all(|it| it.points < SLIGHT) => {
                opening.text(" for no great reason, except that ").then(grounds)
            }
            Some(grounds) => opening.text(" because ").then(grounds),
            None => opening.text(", since too little spoke for anything else"),
        };
        if let Some(against) = self.objection().and_then(|it| self.clause(it, Voice::Following)) {
            summary = summary.text(", although ").then(against);
        }
        if let Some(help) = self.help().and_then(|it| self.clause(it, Voice::Following)) {
            summary = summary.text(". It also counted that ").then(help);
        }
        summary.text(".")
    }

    /// The two heaviest reasons for it, other than a `goal` and the reasons for that, if they are more than slight.
    pub(crate) fn reasons_besides(self, goal: Self) -> Option<Prose> {
        let is_new =
            |it: &Reason| goal.in_favour().all(|old| old.consideration != it.consideration);
        let others = self.in_favour().filter(|it| {
            !it.cites.contains(&goal.seq) && is_new(it) && 2 * it.points >= WORTH_A_MENTION
        });
        let clauses = Vec::from_iter(others.take(2).filter_map(|it| self.clause(it, Voice::Alone)));
        (!clauses.is_empty()).then(|| Prose::list(clauses))
    }

    /// Says what they nearly did instead, if it was a near thing.
    pub(crate) fn narrowness(self) -> Option<Prose> {
        let Deliberation { passed_over, by_whim, is_forced, lead, .. } = self.deliberation;
        let opening = match () {
            () if *is_forced => return None,
            () if *by_whim => "It could have gone either way: on another day",
            () if *lead < CLOSE && self.objection().is_some() => "It was close:",
            () => return None,
        };
        let they = self.world.people()[self.chooser()].sex.choose("she", "he");
        let verb = if *by_whim { "might have chosen" } else { "very nearly chose" };
        let instead = self.option(passed_over.first()?)?;
        Some(Prose::new(format!("{opening} {they} {verb} to ")).then(instead).text("."))
    }

    /// The facts behind the reasons that the summary gives, in their first wording that `is_news`, each
    /// with the entries that its reason cites.
    pub(crate) fn details(self, is_news: impl Fn(&Prose) -> bool) -> Vec<(Prose, &'a [Seq])> {
        let told = self.given().take(MOST_GIVEN).chain(self.help()).chain(self.objection());
        let details = told.filter_map(|reason| {
            let detail = &self.world.content().minds.consideration(reason.consideration)?.detail;
            let option = self.option_of(reason)?;
            let worded = detail.iter().filter_map(|it| self.fill(it, &option)).find(&is_news)?;
            Some((worded.capitalised(), &reason.cites[..]))
        });
        details.collect()
    }

    /// The heaviest reason against it, if that is worth a mention.
    fn objection(self) -> Option<&'a Reason> {
        // An age that counts both for and against would read as a contradiction.
        let fact = |it: &Reason| self.world.content().minds.consideration(it.consideration)?.fact();
        let is_new = |it: &&Reason| {
            fact(it).is_none() || self.in_favour().all(|other| fact(other) != fact(it))
        };
        let mut reasons = self.deliberation.reasons.iter().filter(is_new);
        reasons.find(|it| it.points <= -WORTH_A_MENTION && self.is_plain(it))
    }

    /// A second reason for it, where only one is given.
    fn help(self) -> Option<&'a Reason> {
        let [only] = Vec::from_iter(self.given())[..] else { return None };
        let mut others =
            self.in_favour().filter(|it| !std::ptr::eq(*it, only) && !repeats(it, only));
        others.next().filter(|it| 2 * it.points >= WORTH_A_MENTION)
    }

    /// The decisive reasons, or else the heaviest, as what follows "because". A reader who does not know
    /// whose they are needs the chooser `named`.
    pub(crate) fn grounds(self, most: usize, named: bool) -> Option<Prose> {
        self.some_grounds(most, named, |_| true)
    }

    /// The same for a life's story, without what goes without saying.
    pub(crate) fn notable_grounds(self, named: bool) -> Option<Prose> {
        let minds = &self.world.content().minds;
        self.some_grounds(2, named, |it| {
            minds.consideration(it.consideration).is_some_and(|it| !it.goes_without_saying)
        })
    }

    fn some_grounds(
        self,
        most: usize,
        named: bool,
        wanted: impl Fn(&Reason) -> bool,
    ) -> Option<Prose> {
        // Where there is room for only a reason or two, a slight one is not worth its place.
        let heaviest = self.given().map(|it| it.points).max()?;
        let worthy = self
            .given()
            .filter(|it| wanted(it) && (most >= MOST_GIVEN || 2 * it.points >= heaviest));
        let is_named = |it: &Prose| it.people().any(|it| it == self.chooser());
        let sex = |it: PersonId| self.world.people()[it].sex;
        let mut clauses = Vec::<Prose>::new();
        // What is said of someone of the same sex comes last, so that "he" is the chooser until then,
        // unless it is by far the heaviest.
        let mut worthy = Vec::from_iter(worthy.take(most));
        let is_of_another = |reason: &&Reason| {
            let first = self.clause(reason, Voice::Alone).and_then(|it| it.0[0].link?.person());
            let stands_out = self.given().filter(|it| 2 * it.points > reason.points).count() == 1;
            !stands_out && first.is_some_and(|it| sex(it) == sex(self.chooser()))
        };
        worthy.sort_by_key(is_of_another);
        for reason in worthy {
            // After "Tom had wronged him", "he" would be taken for Tom.
            let is_unclear = clauses.last().is_some_and(|it| {
                matches!(it.0[0].link, Some(Link::Person(it)) if it != self.chooser() && sex(it) == sex(self.chooser()))
            });
            let voice = match () {
                () if is_unclear || named && !clauses.iter().any(is_named) => Voice::Naming,
                () if named => Voice::Alone,
                () => Voice::Following,
            };
            clauses.extend(self.clause(reason, voice));
        }
        fold_echo(&mut clauses);
        // "She was shy and had no friends" needs only one "she".
        let they = self.world.people()[self.chooser()].sex.choose("she ", "he ");
        let is_named_first = |it: &Prose| it.0[0].link == Some(Link::Person(self.chooser()));
        if clauses.iter().all(|it| it.0[0].text.starts_with(they) || is_named_first(it)) {
            clauses.iter_mut().skip(1).for_each(|it| _ = it.0[0].text.drain(..they.len()));
        }
        (!clauses.is_empty()).then(|| Prose::list(clauses))
    }

    /// The latest entry behind the heaviest of the reasons given that has any, unless that is a slight one.
    pub(crate) fn main_ground(self) -> Option<Seq> {
        let heaviest = self.given().map(|it| it.points).max()?;
        self.given()
            .filter(|it| it.is_decisive && 2 * it.points >= heaviest)
            .find_map(|it| it.cites.last().copied())
    }

    /// The entry behind the only reason given, or behind the heaviest if that is a goal that this
    /// reaches, for someone who acted unasked and of their own will.
    pub(crate) fn sole_ground(self) -> Option<Seq> {
        let ground = *self.given().next()?.cites.last()?;
        let goal = self.world.goal_in(&self.world.log()[ground]);
        let cues = goal.into_iter().flat_map(|it| &it.reached);
        let reaches_it = cues.flat_map(|it| &it.upon).any(|it| it.entry() == Some(self.entry.kind));
        let is_unasked = self.entry.people.len() == 1 || self.occasion().is_none();
        let is_all = reaches_it || self.given().count() == 1;
        (is_all && is_unasked && !self.deliberation.is_forced).then_some(ground)
    }

    /// The entries behind all of its decisive reasons.
    pub(crate) fn decisive_grounds(self) -> impl Iterator<Item = Seq> {
        self.given().filter(|it| it.is_decisive).flat_map(|it| it.cites.iter().copied())
    }

    pub(crate) fn has_only_the_grounds_of(self, other: Self) -> bool {
        self.given().all(|own| other.given().any(|it| it.consideration == own.consideration))
    }

    /// Whether the reason that cites an entry cites an earlier one of its kind too.
    pub(crate) fn is_one_of_several(self, seq: Seq) -> bool {
        let log = self.world.log();
        let mut cited = self.given().filter(|it| it.cites.contains(&seq)).flat_map(|it| &it.cites);
        cited.any(|it| log[*it].kind == log[seq].kind && log[*it].minute < log[seq].minute)
    }

    /// Whether a fact about the chooser is among the reasons that are given.
    pub(crate) fn rests_on(self, fact: Fact) -> bool {
        let minds = &self.world.content().minds;
        let mut facts = self.given().filter_map(|it| minds.consideration(it.consideration)?.fact());
        facts.any(|it| it == MindFact::Person(Role::SUBJECT, fact))
    }

    /// Whether warmth for the other is among them.
    pub(crate) fn rests_on_fondness(self) -> bool {
        let minds = &self.world.content().minds;
        let mut given = self.given().filter_map(|it| minds.consideration(it.consideration));
        given.any(|it| {
            it.fact() == Some(MindFact::Person(Role(1), Fact::Liked)) && it.rises_with_it()
        })
    }

    /// The heaviest drawback of the job that was chosen, as what follows "although", if that weighed nearly as much as any for it.
    pub(crate) fn misgiving(self) -> Option<Prose> {
        let most = self.in_favour().map(|it| it.points).max()?;
        let fact = |it: &Reason| self.world.content().minds.consideration(it.consideration)?.fact();
        let mut reasons = self
            .deliberation
            .reasons
            .iter()
            .filter(|it| self.is_plain(it) && matches!(fact(it), Some(MindFact::Job(_))));
        self.clause(reasons.find(|it| 3 * it.points <= -2 * most)?, Voice::Alone)
    }

    /// Whether an entry counted as a memory of the other person.
    pub(crate) fn is_remembered(self, seq: Seq) -> bool {
        let minds = &self.world.content().minds;
        let mut resting = self.given().filter(|it| it.cites.contains(&seq));
        resting.any(|it| {
            matches!(minds.consideration(it.consideration), Some(it) if it.is_a_grudge_or_a_debt())
        })
    }

    /// How many entries lie behind the reason that cites this one.
    pub(crate) fn entries_behind(self, seq: Seq) -> usize {
        self.given().find(|it| it.cites.contains(&seq)).map_or(0, |it| it.cites.len())
    }

    /// What brought it up, if an entry did.
    pub(crate) fn occasion(self) -> Option<Seq> {
        self.entry.causes.iter().rev().copied().find(|it| !self.cites(*it))
    }

    pub(crate) fn cites(self, seq: Seq) -> bool {
        self.deliberation.reasons.iter().any(|it| it.cites.contains(&seq))
    }

    /// Whether it is to say no to an offer.
    pub(crate) fn is_refusal(self) -> bool {
        let decision = self.world.content().minds.decision(self.deliberation.decision);
        self.entry.kind == self.world.content().kinds.let_it_be
            || decision.is_some_and(|it| it.options[0].event == Some(self.entry.kind))
    }

    /// The decisive reasons and the heaviest, which is not decisive if it counted for the runner-up too.
    fn given(self) -> impl Iterator<Item = &'a Reason> {
        let heaviest = self.in_favour().min_by_key(|it| -it.points);
        let is_other = move |it: &&Reason| {
            heaviest.is_none_or(|heaviest| !std::ptr::eq(heaviest, *it) && !repeats(it, heaviest))
        };
        heaviest.into_iter().chain(self.in_favour().filter(|it| it.is_decisive).filter(is_other))
    }

    fn in_favour(self) -> impl Iterator<Item = &'a Reason> {
        self.deliberation.reasons.iter().filter(move |it| it.points > 0 && self.is_plain(it))
    }

    /// Whether a reason can be given without saying which option it was about.
    fn is_plain(self, reason: &Reason) -> bool {
        reason.option == 0 || self.is_refusal()
    }

    fn inertia(self) -> Option<ToldReason> {
        let options = &self.world.content().minds.decision(self.deliberation.decision)?.options;
        let taken = options.iter().find(|it| it.event == Some(self.entry.kind))?;
        let points = Some(taken.threshold as i16).filter(|it| *it >= WORTH_A_MENTION)?;
        Some(ToldReason::impersonal("the pull of leaving things as they were", -points))
    }

    /// What made up its lead, if the points that are `shown` would have lost.
    fn remainder(self, shown: i16) -> Option<ToldReason> {
        let points = self.deliberation.lead.max(1) - shown;
        (shown <= 0 && !self.deliberation.is_forced)
            .then(|| ToldReason::impersonal("lesser reasons, and the mood of the day", points))
    }

    fn tell(self, reason: &Reason) -> Option<ToldReason> {
        let mut prose = self.clause(reason, Voice::Alone)?;
        if !self.is_plain(reason) {
            let side = if reason.points > 0 { "against" } else { "for" };
            prose = prose
                .text(format!(", which told {side} choosing to "))
                .then(self.option(&self.option_of(reason)?)?);
        }
        Some(ToldReason {
            prose,
            points: reason.points,
            is_decisive: reason.is_decisive,
            is_one_of_many: reason.is_decisive
                && reason.points < self.deliberation.lead
                && self.deliberation.reasons.iter().filter(|it| it.is_decisive).count() > 1,
            cites: reason
                .cites
                .iter()
                .copied()
                .filter(|it| !self.world.civic().is_hidden(*it))
                .collect(),
        })
    }

    fn clause(self, reason: &Reason, voice: Voice) -> Option<Prose> {
        let mut text = self
            .world
            .content()
            .minds
            .consideration(reason.consideration)?
            .text_for(reason.points)
            .clone();
        let option = self.option_of(reason)?;
        let sex = |it: &PersonId| self.world.people()[*it].sex;
        let is_plain_who = |other: &PersonId| {
            sex(other) != sex(&self.chooser()) && self.words().people().any(|it| it == *other)
        };
        match (voice, &mut text.0[..]) {
            (Voice::Naming, [first, ..])
                if *first == TemplatePiece::BySex(Role::SUBJECT, "she".into(), "he".into()) =>
            {
                *first = TemplatePiece::Person(Role::SUBJECT);
            }
            (Voice::Following, pieces) if option.people.get(1).is_some_and(is_plain_who) => {
                use_pronouns(pieces, Role(1))
            }
            _ => {}
        }
        // Which mayor a voter means goes by what they have in mind.
        let is_of_a_mayor = matches!(
            self.world.content().minds.consideration(reason.consideration)?.fact(),
            Some(MindFact::Vote(_))
        );
        let clause =
            self.fill_given(&text, &option, if is_of_a_mayor { &reason.cites } else { &[] })?;
        Some(match self.plank_behind(reason) {
            Some(plank) => clause.text(format!(" (the promise was {})", plank.label)),
            None => clause,
        })
    }

    /// The promise that made a reason count, if this is a ballot and it counted only for that.
    fn plank_behind(self, reason: &Reason) -> Option<&'a Demand> {
        let (content, elections) = (self.world.content(), &self.world.politics().elections);
        let election =
            elections.iter().find(|it| (it.first_ballot..it.entry).contains(&self.seq))?;
        let person = self.option_of(reason)?.people.get(1).copied();
        let (nominee, _) = election.nominees.iter().find(|(it, _)| it.person == person)?;
        let weighs = |(place, _): &(usize, f32)| {
            content.minds.considerations[*place].key == reason.consideration
        };
        let mut planks = nominee.platform.iter().filter_map(|it| content.politics.demand(*it));
        planks.find(|it| it.stance.considerations.iter().any(weighs))
    }

    fn option_of(self, reason: &Reason) -> Option<Alternative> {
        match reason.option.checked_sub(1) {
            Some(passed) => self.deliberation.passed_over.get(usize::from(passed)).cloned(),
            None => Some(Alternative::to(self.entry)),
        }
    }

    fn option(self, option: &Alternative) -> Option<Prose> {
        let options = &self.world.content().minds.decision(self.deliberation.decision)?.options;
        let found = option
            .kind
            .filter(|it| *it != self.world.content().kinds.let_it_be)
            .map_or(options.first(), |kind| options.iter().find(|it| it.event == Some(kind)));
        self.fill(&found?.text, option)
    }

    fn fill(self, template: &Template, option: &Alternative) -> Option<Prose> {
        self.fill_given(template, option, &[])
    }

    /// Those in the entry go by their given names, since they have been named in full already.
    fn fill_given(
        self,
        template: &Template,
        option: &Alternative,
        context: &[Seq],
    ) -> Option<Prose> {
        let Alternative { place, about, ref people, .. } = *option;
        let entry =
            Entry { place, about, ..Entry::new(self.entry.minute, self.entry.kind, people) }
                .given(context.iter().copied());
        Record::before(self.world, &entry, self.seq).fill([template], &self.entry.people)
    }
}

/// Whether a reason rests on just the entry that another does, as being out of work and having lost a job do.
fn repeats(reason: &Reason, other: &Reason) -> bool {
    reason.cites.len() == 1 && reason.cites == other.cites
}

/// Turns "he had a quick temper" and "she had a quick temper" into one clause about both.
fn fold_echo(clauses: &mut Vec<Prose>) {
    let predicate =
        |it: &Prose| it.to_string().split_once(" had a ").map(|(_, rest)| rest.to_owned());
    for later in 1..clauses.len() {
        let Some(shared) = predicate(&clauses[later]) else { continue };
        if let Some(earlier) =
            clauses[..later].iter().position(|it| predicate(it).as_ref() == Some(&shared))
        {
            clauses[earlier] = Prose::new(format!("each had a {shared}"));
            clauses.remove(later);
            return;
        }
    }
}

/// Puts "she" or "her" in place of a role's name, other than before an apostrophe.
fn use_pronouns(pieces: &mut [TemplatePiece], role: Role) {
    let is_text = |piece: Option<&TemplatePiece>, test: fn(&str) -> bool| matches!(piece, Some(TemplatePiece::Text(it)) if test(it));
    for at in 0..pieces.len() {
        if pieces[at] == TemplatePiece::Person(role)
            && !is_text(pieces.get(at + 1), |it| it.starts_with('\''))
        {
            let does_it = at == 0
                || is_text(pieces.get(at - 1), |it| it.ends_with("and ") || it.ends_with("than "));
            let [hers, his] = if does_it { ["she", "he"] } else { ["her", "him"] };
            pieces[at] = TemplatePiece::BySex(role, hers.into(), his.into());
        }
    }
}
