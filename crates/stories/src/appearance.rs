//! The colours of one person, which their portrait and their figure in the street share.

use ecolor::Color32 as Colour;
use kinstead_sim::{Dice, Minute, Person, Sex};

use crate::colour::{hex, ramp};

const SKIN: [Colour; 5] =
    [hex(0xFBE0CB), hex(0xEFC19E), hex(0xD39C6F), hex(0xA06B45), hex(0x68432C)];
const HAIR: [Colour; 5] =
    [hex(0xE8CB82), hex(0xC98A45), hex(0x8A5532), hex(0x4A3226), hex(0x221C1B)];
const EYES: [Colour; 4] = [hex(0x4F86B0), hex(0x55805A), hex(0x6B4A2B), hex(0x2B1D16)];
const GREY_HAIR: Colour = hex(0xDEDBD6);
const CLOTHES: [Colour; 9] = [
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
    pub has_long_hair: bool,
}

impl Appearance {
    pub fn of(person: &Person, now: Minute) -> Self {
        let looks = person.looks;
        let age = person.age(now) as f32;
        let mut taste = Dice::new(person.key);
        let shade = |stops: &[Colour], feature: u8| ramp(stops, f32::from(feature) / 100.0);
        let greying = ((age - taste.between(40.0, 58.0)) / 22.0).clamp(0.0, 1.0);
        Self {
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
}
