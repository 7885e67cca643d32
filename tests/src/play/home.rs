//! A player in the Home seat who does anything at all.

use kinstead_sim::{
    Cell, Command, Facing, Flooring, HomeLevel, Improvement, InteriorEdit, NewFamily,
    NewFamilyMember, Partition, PersonId, World,
};
use kinstead_stories::Dilemma;
use proptest::prelude::*;
use proptest::sample::Index;

#[derive(Clone, Copy, Debug)]
pub struct HomeMove {
    kind: u8,
    person: Index,
    /// Of an action, an object or another person.
    pick: [Index; 2],
    cells: [[i8; 2]; 2],
    turn: u8,
}

pub fn order(world: &World, person: PersonId, action: &str) -> Command {
    Command::Order { who: world.person_ref(person), action: action.into(), with: None, item: None }
}

pub fn any_home_move() -> impl Strategy<Value = HomeMove> {
    let coordinate = || prop_oneof![30 => -1..12_i8, 1 => any::<i8>()];
    let cell = move || [coordinate(), coordinate()];
    (0..28_u8, any::<Index>(), any::<[Index; 2]>(), [cell(), cell()], any::<u8>())
        .prop_map(|(kind, person, pick, cells, turn)| HomeMove { kind, person, pick, cells, turn })
}

impl HomeMove {
    /// None in a town with nobody in it.
    pub fn command(self, world: &World) -> Option<Command> {
        let residents: Vec<PersonId> = world.households().residents().collect();
        let person = *(!residents.is_empty()).then(|| self.person.get(&residents))?;
        let who = world.person_ref(person);
        let daily = &world.content().daily;
        let turn = usize::from(self.turn);
        let [at, to] = self.cells.map(|[x, z]| Cell { x, z });
        let facing = Facing::ALL[turn % 4];
        let edit = match self.kind {
            0..4 => {
                let action = self.pick[0].get(&daily.names.to_vec()).clone();
                let among = if turn % 2 == 0 {
                    world.households().members_with(person)
                } else {
                    &residents
                };
                return Some(Command::Order {
                    who,
                    action,
                    with: Some(world.person_ref(*self.pick[1].get(among))),
                    item: None,
                });
            }
            4 => return Some(Command::Cancel { who, place: self.turn % 3 }),
            5 => return Some(Command::Undo { who }),
            6 => return Some(Command::CreateFamily(self.family(world, person))),
            7..10 => InteriorEdit::Buy {
                object: self.pick[0].get(&daily.interiors.names.to_vec()).clone(),
                at,
                facing,
            },
            10 | 11 => InteriorEdit::Move { from: at, to, facing },
            12 => InteriorEdit::Sell { at },
            13..16 => InteriorEdit::Build {
                from: at.edge(facing),
                length: self.turn / 50 + 1,
                partition: Partition::ALL.get(turn / 4 % 4).copied(),
            },
            16 => InteriorEdit::Lay { room: at, floor: Flooring::ALL[turn % 4] },
            17 => InteriorEdit::Paint { room: at, paint: self.turn % 9 },
            24 => return Some(Command::Improve { who, work: Improvement::AddStorey }),
            25..28 => {
                let work = Improvement::MoveWall { side: facing, is_outward: self.kind != 25 };
                return Some(Command::Improve { who, work });
            }
            _ => return Some(self.choice(world).unwrap_or(Command::Play(Some(who)))),
        };
        Some(match HomeLevel::ALL.get(turn % 7) {
            Some(&level @ (HomeLevel::Upstairs | HomeLevel::Garden)) => {
                Command::Improve { who, work: Improvement::Edit { level, edit } }
            }
            _ => Command::Remodel { who, edit },
        })
    }

    /// Any option of any decision of the played person, if there is one.
    fn choice(self, world: &World) -> Option<Command> {
        let dilemmas = Dilemma::all(world, world.minds().played.filter(|_| self.kind > 18)?);
        let open = Vec::from_iter(dilemmas.iter().filter(|it| it.options.len() > 1));
        let dilemma = (!open.is_empty()).then(|| self.pick[0].get(&open))?;
        Some(self.pick[1].get(&dilemma.options[1..]).command.clone())
    }

    /// One like a resident's own household.
    fn family(self, world: &World, like: PersonId) -> NewFamily {
        let members = world.households().members_with(like).iter().map(|it| &world.people()[*it]);
        let described = members.map(|it| NewFamilyMember {
            given: it.name.given.to_string(),
            sex: it.sex,
            age: it.age(world.now()) as u8,
            looks: it.looks,
            traits: it.traits,
        });
        NewFamily {
            key: None,
            drawn_to: None,
            means: Default::default(),
            surname: "Newcombe".into(),
            members: described.collect(),
            married: self.turn.is_multiple_of(2),
        }
    }
}
