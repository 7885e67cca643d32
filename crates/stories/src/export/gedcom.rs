//! A town's whole family graph as GEDCOM 5.5.1, for genealogy programs.

use std::collections::BTreeMap;
use std::io;
use std::ops::{ControlFlow, Range};

use kinstead_sim::{Minute, OutputPath, PersonId, Place, Seq, Sex, Union, World};

use super::progress::Progress;
use super::replaceable::GEDCOM_FILE;
use crate::life_story::{birth_of, death_of};
use crate::obituary::best_job;
use crate::{StoryContent, biography, capitalised, paragraph};

/// A line may have 255 characters, and some programs count bytes.
const LONGEST_VALUE: usize = 200;
/// Individuals fill nearly all of the progress bar, because they carry the biographies.
const INDIVIDUALS_SHARE: Range<f32> = 0.0..0.95;

/// A couple or a lone parent, as the husband and then the wife.
type Parents = [Option<PersonId>; 2];

#[derive(Default)]
struct FamilyRecord<'a> {
    marriages: Vec<&'a Union>,
    children: Vec<PersonId>,
    wards: Vec<PersonId>,
}

#[derive(Default)]
struct GedcomWriter(String);

/// Writes the file whole or not at all. Everyone who has lived in town has their biography as a
/// note.
pub fn export_gedcom(
    world: &World,
    story_content: &StoryContent,
    file: impl Into<OutputPath>,
) -> io::Result<()> {
    export_gedcom_with(world, story_content, file, &|_| ControlFlow::Continue(()))
}

/// Does what [`export_gedcom`] does, and calls `progress` with a fraction that rises from 0 to 1.
///
/// If `progress` breaks, the export fails with [`io::ErrorKind::Interrupted`] and `file` is left as
/// it was.
pub fn export_gedcom_with(
    world: &World,
    story_content: &StoryContent,
    file: impl Into<OutputPath>,
    progress: &dyn Fn(f32) -> ControlFlow<()>,
) -> io::Result<()> {
    let progress = Progress(progress);
    progress.report(0.0)?;
    let file = file.into();
    file.check(GEDCOM_FILE)?;
    let families = families(world);
    let headcount = world.people().persons().len();
    let mut memberships = vec![Vec::new(); headcount];
    for (number, (parents, family)) in (1..).zip(&families) {
        let children = family.children.iter().map(|child| (child, "FAMC"));
        for (member, tag) in children.chain(parents.iter().flatten().map(|it| (it, "FAMS"))) {
            memberships[member.0 as usize].push((tag, number, false));
        }
        for ward in &family.wards {
            memberships[ward.0 as usize].push(("FAMC", number, true));
        }
    }
    let mut writer = GedcomWriter::default();
    writer.write_header(world);
    for (person, memberships) in world.people().persons().ids().zip(memberships) {
        progress.report_stage(INDIVIDUALS_SHARE, person.0 as usize, headcount)?;
        writer.write_individual(world, story_content, person);
        for (tag, number, is_fostered) in memberships {
            writer.write_raw(1, &format!("{tag} @F{number}@"));
            if is_fostered {
                writer.write_raw(2, "PEDI foster");
            }
        }
    }
    for (number, (parents, family)) in (1..).zip(&families) {
        writer.write_family(number, *parents, family);
    }
    writer.write_raw(0, "TRLR");
    progress.report(1.0)?;
    file.write(GEDCOM_FILE, writer.0.as_bytes())
}

/// Lists the families in order of their first wedding, or with none their first child, since
/// readers take the order of someone's families for the order of their marriages.
fn families(world: &World) -> Vec<(Parents, FamilyRecord<'_>)> {
    let people = world.people();
    let mut families = BTreeMap::<Parents, FamilyRecord>::new();
    // The format has only a husband and a wife, so two men or two women take a place each.
    let as_parents = |mut couple: [PersonId; 2]| {
        couple.sort_by_key(|it| (people[*it].sex == Sex::Female, *it));
        couple.map(Some)
    };
    for (_, union) in people.unions().iter().filter(|(_, union)| union.is_marriage()) {
        families.entry(as_parents(union.partners)).or_default().marriages.push(union);
    }
    for (id, person) in people.persons().iter() {
        let parents = match [person.father, person.mother] {
            [None, None] => continue,
            [Some(father), Some(mother)] => as_parents([father, mother]),
            lone => lone,
        };
        families.entry(parents).or_default().children.push(id);
    }
    for ward in people.persons().ids() {
        let guardians = people.guardians(ward);
        for guardian in guardians.iter().copied() {
            let mut spouses = people.unions_of(guardian).filter(|it| it.is_marriage());
            let couple = spouses.find(|it| guardians.contains(&it.other(guardian)));
            let alone = people[guardian].sex.choose([None, Some(guardian)], [Some(guardian), None]);
            let wards = &mut families
                .entry(couple.map_or(alone, |it| as_parents(it.partners)))
                .or_default()
                .wards;
            if !wards.contains(&ward) {
                wards.push(ward);
            }
        }
    }
    let mut families = Vec::from_iter(families);
    for (_, family) in &mut families {
        family.children.sort_by_key(|child| people[*child].born);
    }
    families.sort_by_key(|(_, family)| {
        let wedding = family.marriages.first().and_then(|union| union.married);
        wedding.or(family
            .children
            .iter()
            .chain(&family.wards)
            .next()
            .map(|child| people[*child].born))
    });
    families
}

impl GedcomWriter {
    fn write_header(&mut self, world: &World) {
        self.0.push('\u{feff}');
        self.write_raw(0, "HEAD");
        self.write_raw(1, "SOUR KINSTEAD");
        self.write_raw(2, concat!("VERS ", env!("CARGO_PKG_VERSION")));
        self.write_raw(2, "NAME Kinstead");
        self.write_raw(1, "SUBM @U1@");
        self.write_raw(1, "GEDC");
        self.write_raw(2, "VERS 5.5.1");
        self.write_raw(2, "FORM LINEAGE-LINKED");
        self.write_raw(1, "CHAR UTF-8");
        self.write_raw(0, "@U1@ SUBM");
        self.write_text(1, "NAME", world.name());
    }

    fn write_individual(&mut self, world: &World, story_content: &StoryContent, id: PersonId) {
        let person = &world.people()[id];
        let log = world.log();
        self.write_raw(0, &format!("@I{}@ INDI", id.0));
        // Neither mark can be escaped: a comma parts two names, and on the NAME line slashes
        // enclose the surname.
        let names = [&person.name.given, &person.name.family].map(|it| without_commas(it));
        let [given, family] = names.each_ref().map(|it| it.replace('/', "\u{2215}"));
        self.write_text(1, "NAME", &format!("{given} /{family}/"));
        for (tag, name) in ["GIVN", "SURN"].into_iter().zip(names).filter(|(_, it)| !it.is_empty())
        {
            self.write_text(2, tag, &name);
        }
        self.write_raw(1, person.sex.choose("SEX F", "SEX M"));

        let town = |entry: Option<Seq>| {
            let place = log[entry?].place?;
            Some(world.place_name(world.far_town(place).unwrap_or(Place::Town)))
        };
        self.write_event("BIRT", person.born, town(birth_of(world, id)).as_deref());
        if let Some(died) = person.died {
            self.write_event("DEAT", died, town(death_of(world, id)).as_deref());
        }
        if let Some((_, title)) = best_job(world, id) {
            self.write_text(1, "OCCU", &capitalised(&title));
        }
        if world.households().stay(id).is_some() {
            let chapters = biography(world, story_content, id);
            let paragraphs = chapters.iter().flat_map(|it| &it.paragraphs).map(|it| paragraph(it));
            self.write_note(paragraphs);
        }
    }

    fn write_family(&mut self, number: usize, parents: Parents, family: &FamilyRecord) {
        self.write_raw(0, &format!("@F{number}@ FAM"));
        let children =
            family.children.iter().chain(&family.wards).map(|child| ("CHIL", Some(*child)));
        for (tag, member) in ["HUSB", "WIFE"].into_iter().zip(parents).chain(children) {
            if let Some(member) = member {
                self.write_raw(1, &format!("{tag} @I{}@", member.0));
            }
        }
        for union in &family.marriages {
            self.write_event("MARR", union.since(), None);
            if let Some((ended, _)) = union.ended.filter(|_| union.is_parted()) {
                self.write_event("DIV", ended, None);
            }
        }
    }

    /// Every month in town has thirty days, so the end of February is moved back to the 28th.
    fn write_event(&mut self, tag: &str, minute: Minute, place: Option<&str>) {
        let date = minute.date();
        let day = if date.month == 1 { date.day.min(28) } else { date.day };
        self.write_raw(1, tag);
        self.write_raw(
            2,
            &format!("DATE {day} {} {}", date.month_name()[..3].to_uppercase(), date.year),
        );
        if let Some(place) = place {
            self.write_text(2, "PLAC", place);
        }
    }

    fn write_note(&mut self, paragraphs: impl Iterator<Item = String>) {
        for (index, paragraph) in paragraphs.enumerate() {
            let mut rest = paragraph.as_str();
            let (mut level, mut tag) = if index == 0 { (1, "NOTE") } else { (2, "CONT") };
            while !rest.is_empty() {
                let (line, after) = rest.split_at(line_end(rest));
                self.write_text(level, tag, line);
                rest = after;
                level = 2;
                tag = "CONC";
            }
        }
    }

    /// Writes a line of free text, escaping whatever the format would misread.
    fn write_text(&mut self, level: u8, tag: &str, value: &str) {
        let is_break = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
        self.write_raw(
            level,
            &format!("{tag} {}", value.replace(is_break, " ").replace('@', "@@")),
        );
    }

    fn write_raw(&mut self, level: u8, line: &str) {
        self.0 += &format!("{level} {line}\r\n");
    }
}

/// Turns "Smith, Jr." into "Smith Jr.".
fn without_commas(name: &str) -> String {
    Vec::from_iter(name.split(',').map(str::trim).filter(|it| !it.is_empty())).join(" ")
}

/// Finds where to break a long value. The break is inside a word, since readers may drop a space at
/// either end of a line.
fn line_end(text: &str) -> usize {
    let mut written = 0;
    let mut end = None;
    let mut before = ' ';
    for (at, next) in text.char_indices() {
        if before != ' ' && next != ' ' {
            end = Some(at);
        }
        written += next.len_utf8() + usize::from(next == '@');
        if written > LONGEST_VALUE {
            return end.unwrap_or(at);
        }
        before = next;
    }
    text.len()
}
