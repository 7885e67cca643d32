//! The kinds of log entry that code knows by name.

use kinstead_events::EventContent;
use kinstead_foundation::KindId;

macro_rules! kinds {
    (triggers { $($trigger:ident,)* } terminal { $($terminal:ident,)* }) => {
        /// The kinds of log entry that code writes or looks for, and which data must therefore
        /// define.
        #[derive(Clone, Copy, Debug)]
        pub struct KnownKinds {
            $(pub $trigger: KindId,)*
            $(pub $terminal: KindId,)*
        }

        impl KnownKinds {
            /// The notices that no event can follow, since they are about nobody, or about people
            /// who are no longer in town.
            pub(crate) const TERMINAL: &[&str] = &[$(stringify!($terminal)),*];

            pub(crate) fn find(catalogue: &EventContent) -> Result<Self, String> {
                Ok(Self {
                    $($trigger: catalogue.kind_names.find(stringify!($trigger))?,)*
                    $($terminal: catalogue.kind_names.find(stringify!($terminal))?,)*
                })
            }
        }
    };
}

kinds! {
    triggers {
        born, died, married, divorced, broke_up, parted_by_distance, inherited,
        arrived, moved, lost_home, stayed_homeless, rehoused, taken_in, fostered,
        fell_behind, caught_up, evicted, rent_was_raised,
        bought_home, bought_to_let, sold_home, inherited_home, kept_the_home, was_bought_out,
        refused_for_income, refused_for_credit, missed_the_mortgage, foreclosed, paid_off_mortgage,
        got_a_raise, pay_was_raised, pay_was_cut, paid_off_loan, bought_furniture,
        started_school, lost_school_seat, came_of_age, graduated, finished_course,
        could_not_pay_fees,
        formed_goal, reached_goal, gave_up_goal, overruled, went_against_the_grain, saw_an_opening, resolved_to_found,
        applied, hired, promoted, lost_a_promotion, mastered_own_trade, laid_off, benefit_ran_out, took_over, inherited_business,
        business_opened, business_closed,
        inherited_keepsake, furnished, directed,
        incident_began, lost_water, lost_power, business_shut, compensated, was_behind_it,
        saw_a_doctor, came_under_care, was_treated_elsewhere, chose_the_town,
        hailed_taxi, rode_taxi, left_taxi, knocked_down,
        thought_of_standing, stood_for_mayor, won_election, lost_election,
        petitioned, had_their_way, were_turned_down, were_ignored, promise_was_kept, promise_was_broken,
        joined_a_protest, went_on_strike, protest_held, were_heckled, marked_a_milestone,
    }
    terminal {
        left_town,
        business_grew, business_shrank, business_recovered, business_reorganised,
        short_of_customers, short_of_hands, short_of_a_road, hit_by_slump, costs_outran_takings, went_unfunded,
        export_price_fell, ran_out_of_stock,
        came_as_owner, estate_sold_home, rents_rose, rents_fell, street_rose, street_fell,
        town_founded, built, road_laid, bulldozed, road_removed, land_cleared,
        zoned_homes, zoned_shops, zoned_workshops, park_laid, plant_built, plant_removed, tax_set,
        signals_fitted, roundabout_built, bus_stop_placed, fixture_removed,
        business_spread, business_squeezed,
        lot_grew, fell_roadless, fell_dark, fell_smoky, fell_unwanted,
        became_hamlet, became_village, became_town, became_city, became_metropolis,
        remodelled, family_created, began_playing, let_it_be, dressed,
        took_up_challenge, won_challenge, lost_challenge,
        renamed_person, renamed_place, renamed_street,
        district_formed, incident_found, incident_dragged_on, incident_ended, incident_passed,
        remedy_ordered, council_ordered, remedy_backfired, promise_broken,
        town_fined, loan_taken, policy_set, inspections_set, setting_changed,
        funding_set, levy_set, council_set_tax, bonds_issued, enacted, repealed, ordinance_lapsed,
        works_begun, works_finished, home_taken_over, crew_arrived, county_crew_arrived, word_spread,
        was_recruited,
        took_office, mayor_resigned, mayor_retired, mayor_served, mayor_voted_out, mayor_fell_short, county_stepped_in, withdrew, request_was_dropped,
        campaign_opened, recall_called, entered_election, voted, voted_for_you, voted_for_self, election_held, office_fell_vacant,
        made_a_promise, refused_a_petition, council_declined, reached_milestone, closure_announced, scenario_won,
        took_the_wheel, ended_shift, run_over, driver_arrested, watched_screen, sign_painted,
    }
}

impl KnownKinds {
    /// Whether it is one of the player's acts that a resident mayor, or a scenario, can do too.
    pub fn is_a_mayors_act(&self, kind: KindId) -> bool {
        let building = [
            self.built,
            self.park_laid,
            self.plant_built,
            self.bulldozed,
            self.road_removed,
            self.fixture_removed,
        ];
        let governing = [
            self.tax_set,
            self.funding_set,
            self.enacted,
            self.repealed,
            self.works_begun,
            self.made_a_promise,
            self.refused_a_petition,
        ];
        building.contains(&kind) || governing.contains(&kind)
    }

    /// The entries that say why a business that sells something is losing money.
    pub fn losses(&self) -> [KindId; 5] {
        [
            self.short_of_customers,
            self.short_of_hands,
            self.short_of_a_road,
            self.hit_by_slump,
            self.costs_outran_takings,
        ]
    }
}
