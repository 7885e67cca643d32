//! Kinds of object, from `data/objects/`.

use kinstead_foundation::data::{
    Count, DataError, Dollars, Listed, Names, Number, Word, any_case, some_any_case,
};
use kinstead_foundation::{Cents, GoodId, Key, ObjectId};
use serde::Deserialize;
use strum::{EnumCount, VariantArray};

use crate::Pose;

/// The most cells that an object covers each way, and its greatest height in metres.
const LARGEST: i8 = 3;
const TALLEST: f32 = 2.0;

#[derive(Clone, Debug)]
pub struct ObjectKind {
    pub label: String,
    pub price: Cents,
    /// The cells that the object covers, across and from back to front. A belonging, which is
    /// carried, has no size.
    pub size: Option<[i8; 2]>,
    /// How many uses a belonging is good for.
    pub lasts: u16,
    pub sold_as: GoodId,
    /// Whether people sit or lie on it.
    pub rest: Option<Pose>,
    /// How many can use it at once, if there is a limit.
    pub fits: Option<u8>,
    pub(crate) key: Key,
    /// The word by which rooms and actions ask for it.
    pub tag: String,
    /// The boxes that it is built of.
    pub parts: Vec<ObjectPart>,
    /// Whether it belongs in a garden, and not in a house.
    pub is_outdoors: bool,
    pub(crate) stands: Stands,
    /// Where it is found.
    pub(crate) quarters: Vec<NeighbourhoodWealth>,
}

/// How well-off a building's neighbourhood is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, EnumCount, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum NeighbourhoodWealth {
    Modest,
    Middling,
    Rich,
}

/// Where in a room an object is put when the room is furnished.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stands {
    #[default]
    Wall,
    Middle,
    AtTable,
}

/// One box, in metres from the middle of the object's footprint, with +z toward its front.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(from = "(f32, f32, f32, f32, f32, f32, Finish)")]
pub struct ObjectPart {
    pub middle: [f32; 2],
    pub bottom: f32,
    /// The box's size across, from back to front, and upward.
    pub size: [f32; 3],
    pub finish: Finish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Finish {
    Oak,
    Pine,
    Walnut,
    White,
    Cream,
    Steel,
    Iron,
    Stone,
    Glass,
    Water,
    Red,
    Blue,
    Green,
    Yellow,
    Pink,
    Purple,
    Leaf,
    Soil,
    Screen,
    /// Glows after dark.
    Lamp,
    /// A colour that differs from one object to the next.
    Cloth,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RawObject {
    pub(crate) id: Word,
    label: Option<String>,
    price: Dollars,
    size: Option<[i8; 2]>,
    lasts: Option<Number<1, 60_000>>,
    sold_as: Option<Word>,
    #[serde(default, deserialize_with = "some_any_case")]
    rest: Option<Pose>,
    fits: Option<Count<1, 12>>,
    tag: String,
    #[serde(default)]
    outdoors: bool,
    quarters: Option<Vec<NeighbourhoodWealth>>,
    #[serde(default, deserialize_with = "any_case")]
    stands: Stands,
    #[serde(default)]
    parts: Vec<ObjectPart>,
}

impl NeighbourhoodWealth {
    pub const ALL: [Self; Self::COUNT] =
        *Self::VARIANTS.as_array().expect("the count is of the variants");
}

impl From<(f32, f32, f32, f32, f32, f32, Finish)> for ObjectPart {
    fn from(
        (x, z, bottom, width, depth, height, finish): (f32, f32, f32, f32, f32, f32, Finish),
    ) -> Self {
        Self { middle: [x, z], bottom, size: [width, depth, height], finish }
    }
}

impl ObjectPart {
    fn is_within(self, cells: [i8; 2]) -> bool {
        const ROUNDING: f32 = 0.001;
        let fits = |axis: usize| {
            self.middle[axis].abs() + self.size[axis] / 2.0
                <= f32::from(cells[axis]) / 2.0 + ROUNDING
        };
        self.size.iter().all(|length| *length > 0.0)
            && fits(0)
            && fits(1)
            && self.bottom >= 0.0
            && self.bottom + self.size[2] <= TALLEST
    }
}

impl ObjectKind {
    /// Whether it comes with a storey, and is neither bought nor sold by itself.
    pub fn is_stairs(&self) -> bool {
        self.tag == "stairs"
    }

    pub(crate) fn compile(
        id: ObjectId,
        Listed { file, item }: &Listed<RawObject>,
        names: &Names<ObjectId>,
        goods: &Names<GoodId>,
    ) -> Result<Self, DataError> {
        if item.size.is_some() == item.lasts.is_some() {
            return Err(file.error(
                &item.id,
                "size",
                "furniture has a `size`, and a belonging `lasts`; give one of them",
            ));
        }
        if !item.size.iter().flatten().all(|cells| (1..=LARGEST).contains(cells)) {
            return Err(file.error(&item.id, "size", "an object is 1 to 3 cells each way"));
        }
        if item.size.is_some_and(|size| {
            item.parts.is_empty() || !item.parts.iter().all(|it| it.is_within(size))
        }) {
            let problem = "it needs a box, and each must lie within its `size` and below 2 metres";
            return Err(file.error(&item.id, "parts", problem));
        }
        Ok(Self {
            label: names.label(id, item.label.as_ref()),
            price: item.price.0,
            size: item.size,
            rest: item.rest,
            fits: item.fits.map(|people| people.0 as u8),
            lasts: item.lasts.map_or(0, |uses| uses.0 as u16),
            sold_as: match &item.sold_as {
                Some(good) => goods.resolve(*file, good, "sold_as")?,
                None => {
                    goods.find("furniture").map_err(|it| file.error(&item.id, "sold_as", it))?
                }
            },
            key: Key::of(names.name(id)),
            tag: item.tag.trim().to_lowercase(),
            parts: item.parts.clone(),
            is_outdoors: item.outdoors,
            stands: item.stands,
            quarters: item.quarters.clone().unwrap_or(NeighbourhoodWealth::ALL.into()),
        })
    }
}
