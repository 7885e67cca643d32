//! What the record says of someone's work, and of the business that an entry is about.

use kinstead_sim::{About, Effect, Entry, Place, Seq, Span, World};

use super::Record;
use crate::explanation::Choice;
use crate::templates::{TemplateContext, word_entry};
use crate::{Prose, counted, timing, with_article};

pub(crate) fn is_a_post_taken(world: &World, seq: Seq) -> bool {
    let (content, kind) = (world.content(), world.log()[seq].kind);
    [content.kinds.hired, content.kinds.promoted].contains(&kind)
        || content.events.kinds[kind].effects.iter().any(|it| matches!(it, Effect::ChangeJob))
}

impl Record<'_> {
    /// The last entry by which they took up or left a job, a business or their studies.
    pub(crate) fn last_change_of_work(self) -> Option<Seq> {
        let kinds = self.world.content().kinds;
        let turns = [
            kinds.laid_off,
            kinds.business_opened,
            kinds.took_over,
            kinds.inherited_business,
            kinds.came_of_age,
            kinds.graduated,
            kinds.arrived,
        ];
        let changes = |(seq, entry): &(Seq, &Entry)| {
            let is_own = entry.subject() == self.entry.subject();
            entry.kind == kinds.arrived
                || is_own
                    && (is_a_post_taken(self.world, *seq)
                        || turns.contains(&entry.kind)
                        || self.has_effect(entry, |it| {
                            matches!(it, Effect::LeaveJob | Effect::TakeOver { .. })
                        }))
        };
        self.earlier().find(changes).map(|(seq, _)| seq)
    }

    pub(super) fn present_post(self) -> Option<Seq> {
        self.last_change_of_work().filter(|it| is_a_post_taken(self.world, *it))
    }

    pub(super) fn last_post(self) -> Option<Seq> {
        self.own_earlier().map(|(seq, _)| seq).find(|it| is_a_post_taken(self.world, *it))
    }

    fn title_in(self, entry: &Entry) -> Option<String> {
        let Some(About::Rank(rank)) = entry.about else { return None };
        Some(with_article(&self.world.content().careers.ranks[rank].title))
    }

    pub(super) fn wage_in(self, entry: &Entry) -> Option<String> {
        let Some(About::Rank(rank)) = entry.about else { return None };
        // Format 1 paid every rank its usual wage, and did not log it.
        let logged = entry.sum.filter(|_| {
            !self.has_effect(entry, |it| matches!(it, Effect::Pay(_) | Effect::Receive(_)))
        });
        Some(logged.unwrap_or(self.world.content().careers.ranks[rank].wage).to_string())
    }

    /// Their wage, as of its last change.
    pub(super) fn pay(self) -> Option<String> {
        let taken = self.present_post()?;
        let since = self.own_earlier().take_while(|(seq, _)| *seq > taken).map(|(_, it)| it);
        let kinds = self.world.content().kinds;
        let mut changes = since.filter(|it| {
            [kinds.got_a_raise, kinds.pay_was_raised, kinds.pay_was_cut].contains(&it.kind)
                || self.has_effect(it, |it| matches!(it, Effect::WorkPartTime(_)))
        });
        self.wage_in(changes.next().unwrap_or(&self.world.log()[taken]))
    }

    pub(super) fn former_post(self) -> Option<Seq> {
        let job = |entry: &Entry| match entry.about {
            Some(About::Rank(rank)) => Some(self.world.content().careers.ranks[rank].job),
            _ => None,
        };
        let mut posts = self.own_earlier().filter(|(seq, _)| is_a_post_taken(self.world, *seq));
        posts.next().filter(|(_, last)| job(last) != job(self.entry))?;
        posts.find(|(_, it)| job(it) == job(self.entry)).map(|(seq, _)| seq)
    }

    pub(super) fn post(self, taken: Seq) -> Option<Prose> {
        let taken = &self.world.log()[taken];
        let title = Prose::new(self.title_in(taken)?);
        Some(match taken.place? {
            Place::OutOfTown => title.text(" out of town"),
            place => title.text(" at ").then(TemplateContext::of(self.world, taken).place(place)),
        })
    }

    pub(super) fn experience(self) -> Option<String> {
        let taken = self.present_post()?;
        let span = self.entry.minute - self.world.log()[taken].minute;
        let title = self.title_in(&self.world.log()[taken])?;
        Some(format!("{} as {title}", timing::describe_span_closely(span)))
    }

    pub(super) fn length_of_service(self) -> Option<String> {
        self.present_post()?;
        let mut posts = self.own_earlier().filter(|(seq, _)| is_a_post_taken(self.world, *seq));
        let (hired, _) = posts.find(|(_, it)| it.kind != self.world.content().kinds.promoted)?;
        Some(self.time_since(hired))
    }

    /// The entry that left them without a job, if they had none.
    pub(crate) fn out_of_work_since(self) -> Option<Seq> {
        let kinds = self.world.content().kinds;
        let starts = [kinds.laid_off, kinds.came_of_age, kinds.graduated, kinds.arrived];
        self.last_change_of_work().filter(|it| {
            let entry = &self.world.log()[*it];
            starts.contains(&entry.kind)
                || self.has_effect(entry, |it| matches!(it, Effect::LeaveJob))
        })
    }

    pub(super) fn start_of_idleness(self) -> Option<Prose> {
        let (world, kinds) = (self.world, self.world.content().kinds);
        let left = self.out_of_work_since()?;
        let entry = &world.log()[left];
        let when = timing::month_of(entry.minute);
        let what = match entry.kind == kinds.arrived {
            true => Prose::default().given_name(world, self.entry.subject()?).text(" came to town"),
            false => word_entry(world, left, None, &self.entry.people).into_clause(),
        };
        (self.entry.minute - entry.minute >= Span::MONTH)
            .then(|| Prose::new(format!("{when}, when ")).then(what))
    }

    pub(super) fn jobs_refused(self) -> Option<String> {
        let since = *self.entry.causes.first()?;
        let is_refused = |(seq, entry): &(Seq, &Entry)| {
            matches!(entry.about, Some(About::Rank(_)))
                && entry.subject() != self.entry.subject()
                && Choice::of(self.world, *seq).is_some_and(Choice::is_refusal)
        };
        let count = self.earlier().take_while(|(seq, _)| *seq >= since).filter(is_refused).count();
        (count > 0).then(|| counted(count, "job", "jobs"))
    }

    pub(super) fn cuts(self) -> Option<String> {
        let kinds = self.world.content().kinds;
        let cause = &self.world.log()[*self.entry.causes.first()?];
        let is_a_cut = [kinds.business_shrank, kinds.business_squeezed].contains(&cause.kind);
        cause.count.filter(|_| is_a_cut).map(|it| counted(it.into(), "position", "positions"))
    }
}
