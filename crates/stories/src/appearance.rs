//! How one person looks, which their portrait, their doll and their figure in the street share.

use ecolor::Color32 as Colour;
use kinstead_sim::{
    Clothes, Dice, DutyKind, Minute, Motive, Outfit, Person, PersonId, Sex, Span, World,
};

use crate::colour::{hex, ramp};

const SKIN: [Colour; 5] =
    [hex(0xFBE0CB), hex(0xEFC19E), hex(0xD39C6F), hex(0xA06B45), hex(0x68432C)];
const HAIR: [Colour; 5] =
    [hex(0xE8CB82), hex(0xC98A45), hex(0x8A5532), hex(0x4A3226), hex(0x221C1B)];
const EYES: [Colour; 4] = [hex(0x4F86B0), hex(0x55805A), hex(0x6B4A2B), hex(0x2B1D16)];
const GREY_HAIR: Colour = hex(0xDEDBD6);
/// In the order of their names.
const CLOTHES: [Colour; Clothes::COLOURS.len()] = [
    hex(0xD2553C),
    hex(0x3F73A8),
    hex(0xE8B23F),
    hex(0x3F8A6A),
    hex(0x8D5A9E),
    hex(0xE68A6B),
    hex(0x34495E),
    hex(0x5FB0B7),
    hex(0xB03E5C),
];

#[derive(Clone, Copy, Debug)]
pub struct Appearance {
    pub skin: Colour,
    pub hair: Colour,
    pub eyes: Colour,
    pub clothes: Colour,
    pub car: Colour,
    /// Height as a multiple of a typical adult's.
    pub relative_height: f32,
    /// Width as a multiple of a typical adult's.
    pub build: f32,
    pub age: i32,
    pub has_long_hair: bool,
    pub has_curls: bool,
    pub is_bald: bool,
    pub has_beard: bool,
    pub has_spectacles: bool,
    pub outfit: Outfit,
    /// From -1 for wretched to 1 for happy.
    pub cheer: f32,
    /// How far a pregnancy has come, from 0 to 1.
    pub pregnancy: f32,
}

impl Appearance {
    /// How someone looks by nature, in the clothes of their own taste.
    pub fn of(person: &Person, now: Minute) -> Self {
        let looks = person.looks;
        let age = person.age(now) as f32;
        let mut taste = Dice::new(person.key);
        let shade = |stops: &[Colour], feature: u8| ramp(stops, f32::from(feature) / 100.0);
        let greying = ((age - taste.between(40.0, 58.0)) / 22.0).clamp(0.0, 1.0);
        let mut style = Dice::new(person.key.with(1));
        let is_man = person.sex == Sex::Male;
        let outfit = match style.fraction() {
            ..0.4 if !is_man && age > 2.0 => Outfit::Dress,
            _ => Outfit::Casual,
        };
        Self {
            outfit,
            age: person.age(now),
            has_curls: person.looks.curl > 55,
            has_beard: style.chance(0.3) && is_man && age > 20.0,
            is_bald: style.between(35.0, 130.0) < age && is_man || age < 1.0,
            has_spectacles: age > 50.0 && person.key.fraction() < 0.6,
            build: style.between(0.86, 1.12)
                + if is_man { 0.05 } else { -0.05 }
                + age.min(55.0) / 700.0,
            cheer: 0.2 + f32::from(person.traits.sociability) / 200.0,
            pregnancy: 0.0,
            skin: shade(&SKIN, looks.skin),
            hair: shade(&HAIR, looks.hair).lerp_to_gamma(GREY_HAIR, greying),
            eyes: shade(&EYES, looks.eyes),
            clothes: *taste.pick(&CLOTHES),
            car: taste
                .pick(&CLOTHES)
                .lerp_to_gamma(Colour::WHITE, libm::powf(taste.fraction(), 3.0)),
            has_long_hair: person.sex == Sex::Female
                && age > 2.0
                && person.key.with(2).fraction() < 0.94,
            relative_height: (0.55 + age / 36.0).min(0.38 + age / 10.0).min(1.0)
                * (0.9 + f32::from(looks.height) / 500.0),
        }
    }

    /// The same, in what the player has chosen for them or, on a shift, in what the job calls for.
    pub fn dressed(world: &World, id: PersonId) -> Self {
        let own = Self::of(&world.people()[id], world.now());
        let own = world.dynasty().clothes.get(&id).map_or(own, |it| own.wearing(*it));
        let is_at_work = world.activity(id).is_some_and(|it| it.motive == Motive::Duty)
            && world.daily_life().duty(id).is_some_and(|it| it.kind == DutyKind::Shift);
        let post = world.workforce().post(id).filter(|_| is_at_work);
        let workwear = post.and_then(|it| world.content().careers.jobs[it.opening.job].wears);
        Self { outfit: workwear.unwrap_or(own.outfit), ..own }
    }

    /// The same again, with what shows only from near by: their mood, and a baby on the way.
    pub fn close_up(world: &World, id: PersonId) -> Self {
        let own = Self::dressed(world, id);
        let carried = world.pregnancy(id).map_or(Span::ZERO, |it| world.now() - it.since);
        Self {
            cheer: world
                .mood(id)
                .map_or(own.cheer, |(mood, _)| ((mood - 52.0) / 28.0).clamp(-1.0, 1.0)),
            pregnancy: (carried.years() / 0.75).min(1.0),
            ..own
        }
    }

    pub fn wearing(self, clothes: Clothes) -> Self {
        Self { clothes: Self::colour_of(clothes), outfit: clothes.outfit, ..self }
    }

    pub fn colour_of(clothes: Clothes) -> Colour {
        CLOTHES[usize::from(clothes.colour) % CLOTHES.len()]
    }
}
