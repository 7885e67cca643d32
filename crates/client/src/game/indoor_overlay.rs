//! What is drawn over an open building: its people, and what the tool in hand would do.

use egui::Color32;
use glam::Vec2;
use kinstead_sim::{Edit, Facing, Item, Misfit, Partition, Refusal};

use super::{Game, HomeMode, HomeSeat, HomeTool, Inside};
use crate::art::{self, Mesh};
use crate::ui::theme;

const FITS: Color32 = Color32::from_rgb(0x6C, 0xC0, 0x74);

/// Swells the walls added since the vertex `first`, so that they show over any that are there.
fn stand_proud(mesh: &mut Mesh, first: usize) {
    for vertex in &mut mesh.vertices[first..] {
        let [x, y, z, _] = vertex.normal.map(f32::from);
        vertex.position += glam::vec3(x, y, z) * (0.02 * art::METRE / 127.0);
    }
}

impl Game {
    pub(super) fn overlay_indoors(&self, mesh: &mut Mesh, inside: &Inside) {
        inside.stand(mesh);
        let mark = |mesh: &mut Mesh, item: Item, colour| {
            art::marked_floor(
                mesh,
                &inside.plan,
                [art::middle_of_item(item), art::metres(item.extent)],
                colour,
            );
        };
        inside
            .plan
            .items()
            .iter()
            .filter(|it| !it.is_reachable)
            .for_each(|item| mark(mesh, *item, theme::GOLD));
        if let Some(seat) = self.home.as_ref().filter(|_| self.is_at_home()) {
            let edit = seat.edit(&self.world, inside);
            let pointed = seat
                .pointed
                .and_then(|(_, item)| item)
                .filter(|_| seat.mode == HomeMode::Buy && seat.in_hand.is_none());
            pointed.into_iter().for_each(|item| mark(mesh, item, Color32::WHITE));
            if let Some(HomeTool::Moving(item)) = seat.in_hand {
                mark(mesh, item, theme::BLUE);
            }
            if let Some(edit) = edit {
                let colour = match self.world.quote(&seat.command(&self.world, edit.clone())) {
                    Ok(quote) if quote.cut_off.is_empty() => FITS,
                    Ok(_) => theme::GOLD,
                    Err(Refusal::Misfit(Misfit::NoChange)) => Color32::WHITE,
                    Err(_) => theme::ACCENT,
                };
                self.preview_edit(mesh, (inside, seat), &edit, colour);
            }
        }
        inside.draw_people(mesh, &self.world);
    }

    fn preview_edit(
        &self,
        mesh: &mut Mesh,
        (inside, seat): (&Inside, &HomeSeat),
        edit: &Edit,
        colour: Color32,
    ) {
        let (plan, furnishings) = (&inside.plan, &self.world.content().daily.furnishings);
        let first = mesh.vertices.len();
        match *edit {
            Edit::Build { from, length, partition } => {
                Edit::edges(from, length).for_each(|edge| {
                    art::wall(mesh, plan, edge, partition.unwrap_or(Partition::Wall))
                });
                stand_proud(mesh, first);
                mesh.tint_from(
                    first,
                    if partition.is_some() { colour } else { theme::ACCENT },
                    0.7,
                );
            }
            Edit::Lay { room, floor } => {
                for cell in plan.room_at(room).unwrap_or_default().iter() {
                    art::marked_floor(mesh, plan, [art::middle_of_cell(cell), Vec2::ONE], colour);
                }
                mesh.tint_from(first, art::FLOOR_COLOURS[floor as usize], 0.8);
            }
            Edit::Paint { room, paint } => {
                let edges = plan
                    .room_at(room)
                    .unwrap_or_default()
                    .iter()
                    .flat_map(|cell| Facing::ALL.map(|side| cell.edge(side)));
                for edge in edges.filter(|it| plan.partition(*it) == Some(Partition::Wall)) {
                    art::wall(mesh, plan, edge, Partition::Wall);
                }
                stand_proud(mesh, first);
                mesh.tint_from(first, art::WALL_PAINTS[usize::from(paint)], 1.0);
            }
            Edit::Sell { at } => {
                let sold =
                    plan.item_at(at).map(|it| [art::middle_of_item(it), art::metres(it.extent)]);
                sold.into_iter()
                    .for_each(|area| art::marked_floor(mesh, plan, area, theme::ACCENT));
            }
            Edit::Buy { .. } | Edit::Move { .. } => {
                let Some(item) = seat.held(&self.world) else { return };
                art::furniture(mesh, plan, item, furnishings);
                mesh.tint_from(first, colour, 0.25);
                art::marked_floor(
                    mesh,
                    plan,
                    [art::middle_of_item(item), art::metres(item.extent)],
                    colour,
                );
            }
        }
    }
}
