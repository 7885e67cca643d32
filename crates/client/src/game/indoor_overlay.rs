//! What is drawn over an open building: its people, and what the tool in hand would do.

use glam::Vec2;
use kinstead_render::Colour;
use kinstead_render::art::{self, Mesh, palette};
use kinstead_sim::{EditError, Facing, FloorPlan, InteriorEdit, Partition, PlacedObject, Refusal};

use super::{Game, HomeMode, HomeSeat, HomeTool, InteriorView};

const FITS: Colour = Colour::from_rgb(0x6C, 0xC0, 0x74);

impl Game {
    pub(super) fn overlay_indoors(&self, mesh: &mut Mesh, inside: &InteriorView) {
        inside.stand(mesh);
        for item in inside.plan.items().iter().filter(|it| !it.is_reachable) {
            mark(mesh, &inside.plan, *item, palette::GOLD);
        }
        if let Some(seat) = self.home.as_ref().filter(|_| self.is_at_home()) {
            match (seat.in_hand, seat.pointed) {
                (None, Some((_, Some(item)))) if seat.mode == HomeMode::Buy => {
                    mark(mesh, &inside.plan, item, Colour::WHITE)
                }
                (Some(HomeTool::Moving(item)), _) => mark(mesh, &inside.plan, item, palette::BLUE),
                _ => {}
            }
            if let Some(edit) = seat.edit(self.session.world(), inside) {
                self.preview_edit(mesh, inside, seat, &edit);
            }
        }
        inside.draw_people(mesh, self.session.world());
    }

    fn preview_edit(
        &self,
        mesh: &mut Mesh,
        inside: &InteriorView,
        seat: &HomeSeat,
        edit: &InteriorEdit,
    ) {
        let plan = &inside.plan;
        let colour = match self.session.world().quote(&seat.command(
            self.session.world(),
            inside,
            edit.clone(),
        )) {
            Ok(quote) if quote.cut_off.is_empty() => FITS,
            Ok(_) => palette::GOLD,
            Err(Refusal::Misfit(EditError::NoChange)) => Colour::WHITE,
            Err(_) => palette::ACCENT,
        };
        let first = mesh.vertices.len();
        match *edit {
            InteriorEdit::Build { from, length, partition } => {
                InteriorEdit::edges(from, length).for_each(|edge| {
                    art::wall(mesh, plan, edge, partition.unwrap_or(Partition::Wall))
                });
                inflate(mesh, first);
                mesh.tint_from(
                    first,
                    if partition.is_some() { colour } else { palette::ACCENT },
                    0.7,
                );
            }
            InteriorEdit::Lay { room, floor } => {
                for cell in plan.room_at(room).unwrap_or_default().iter() {
                    art::marked_floor(mesh, plan, [art::middle_of_cell(cell), Vec2::ONE], colour);
                }
                mesh.tint_from(first, art::FLOOR_COLOURS[floor as usize], 0.8);
            }
            InteriorEdit::Paint { room, paint } => {
                let edges = plan
                    .room_at(room)
                    .unwrap_or_default()
                    .iter()
                    .flat_map(|cell| Facing::ALL.map(|side| cell.edge(side)));
                for edge in edges.filter(|it| plan.partition(*it) == Some(Partition::Wall)) {
                    art::wall(mesh, plan, edge, Partition::Wall);
                }
                inflate(mesh, first);
                mesh.tint_from(first, art::WALL_PAINTS[usize::from(paint)], 1.0);
            }
            InteriorEdit::Sell { at } => {
                if let Some(item) = plan.item_at(at) {
                    mark(mesh, plan, item, palette::ACCENT);
                }
            }
            InteriorEdit::Buy { .. } | InteriorEdit::Move { .. } => {
                let Some(item) = seat.held(self.session.world()) else { return };
                art::furniture(mesh, plan, item, &self.session.world().content().daily.interiors);
                mesh.tint_from(first, colour, 0.25);
                mark(mesh, plan, item, colour);
            }
        }
    }
}

/// Tints the floor under a piece of furniture.
fn mark(mesh: &mut Mesh, plan: &FloorPlan, item: PlacedObject, colour: Colour) {
    art::marked_floor(mesh, plan, [art::middle_of_item(item), art::metres(item.extent)], colour);
}

/// Swells the walls added since the vertex `first`, so that they show over any that are there.
fn inflate(mesh: &mut Mesh, first: usize) {
    for vertex in &mut mesh.vertices[first..] {
        let [x, y, z, _] = vertex.normal.map(f32::from);
        vertex.position += glam::vec3(x, y, z) * (0.02 * art::METRE / 127.0);
    }
}
