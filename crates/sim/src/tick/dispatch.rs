//! Running a system, and handing each consequence that it queued to the system that owns it.

use std::mem;

use kinstead_economy::Account;
use kinstead_events::Origin;

use crate::World;
use crate::consequence::Consequence;
use crate::systems::business::{closures, fates, openings, ownership, sizes};
use crate::systems::civic::{office, outages};
use crate::systems::daily_life::{belongings, turns, venues};
use crate::systems::events::{effects, happenings};
use crate::systems::family::{
    births, couples, deaths, estates, guardians, migration, new_families, newcomers,
};
use crate::systems::government::{measures, ordinances, recruiting, surgeries};
use crate::systems::housing::sales::{self, forced, settlements};
use crate::systems::housing::{furnishing, homelessness, moves, remodelling, vacancies};
use crate::systems::minds::{decisions, goals, memories, playing};
use crate::systems::money::{bank, fortunes};
use crate::systems::politics::{campaign, career};
use crate::systems::work::{commutes, jobs, schools};
use crate::town::{System, Town};

impl World {
    /// Runs one function of a system, and then its consequences, depth first.
    pub(crate) fn run<S: System, T>(&mut self, step: impl FnOnce(&mut Town<S>) -> T) -> T {
        let outcome = step(&mut Town::new(&self.content, &mut self.state, &mut self.queue));
        self.drain_consequences();
        outcome
    }

    /// Runs one function for each item, with all the consequences of one before the next.
    pub(crate) fn run_each<S: System, T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        step: impl Fn(&mut Town<S>, T),
    ) {
        for item in items {
            self.run(|town| step(town, item));
        }
    }

    fn drain_consequences(&mut self) {
        for consequence in mem::take(&mut self.queue.consequences) {
            self.dispatch(consequence);
        }
    }

    pub(crate) fn dispatch(&mut self, consequence: Consequence) {
        use Consequence::*;
        match consequence {
            // Events.
            AnswerTriggers => self.answer_triggers(),
            ApplyEffect { effect, cast, arranged, cause } => {
                self.run(|town| effects::apply(town, effect, &cast, arranged, cause))
            }
            Act { entry } => self.run(|town| happenings::act(town, *entry)),

            // Politics.
            HandOver { to, cause } => self.run(|town| office::hand_over(town, to, cause)),
            LeaveOffice { notice } => {
                _ = self.run(|town| office::leave(town, notice, Origin::Rule, None))
            }
            CallRecall { causes } => self.run(|town| campaign::call_a_recall(town, causes)),
            JudgeScenario { scenario } => self.run(|town| career::judge_scenario(town, scenario)),

            // Government.
            ApplyOrdinances => self.run(ordinances::apply),
            MeetLeastWage => self.run(jobs::meet_least_wage),
            SetPayPremium { business, premium, cause } => {
                self.run(|town| jobs::set_premium(town, business, premium, cause))
            }
            NoteClosure { department, cause } => {
                self.run(|town| measures::note_closure(town, department, cause))
            }
            NoteOpening { department } => self.run(|town| measures::note_opening(town, department)),
            JoinWaitingList { person, is_urgent, cause } => {
                self.run(|town| surgeries::join(town, person, is_urgent, cause))
            }

            // Minds.
            BringUp { occasion } => self.run(|town| decisions::bring_up(town, &occasion)),
            FormGoal { entry } => self.run(|town| goals::form(town, *entry)),
            HeedGoals { fired } => self.run(|town| goals::heed(town, fired)),
            Recall { person } => self.run(|town| memories::recall(town, person)),
            Forget { person } => self.run(|town| memories::forget(town, person)),
            PassOnPlay { person } => self.run(|town| playing::pass_on(town, person)),

            // Family.
            Endow { party, means } => self.run(|town| new_families::endow(town, &party, means)),
            GiveBirth { mother, babies, cause } => {
                self.run(|town| births::give_birth(town, mother, babies, cause))
            }
            AddBabies { babies, parents, cause, origin } => {
                self.run(|town| births::add_babies(town, babies, parents, cause, &origin))
            }
            Marry { couple, cause } => self.run(|town| couples::marry(town, couple, cause)),
            SetUpHome { couple, cause } => {
                self.run(|town| couples::set_up_home(town, couple, cause))
            }
            Separate { couple, cause } => self.run(|town| couples::separate(town, couple, cause)),
            EndUnion { couple } => self.run(|town| couples::end_union(town, couple)),
            EndCoupleStates { partner } => {
                self.run(|town| couples::end_couple_states(town, partner))
            }
            Die { person, cause } => self.run(|town| deaths::die(town, person, cause)),
            DivideEstate { of, account, cause } => {
                self.run(|town| estates::divide(town, of, account, cause))
            }
            ReleaseEstates => self.run(estates::release),
            MakeWill { person, heir, cause } => {
                self.run(|town| estates::make_will(town, person, heir, cause))
            }
            OpenEstate { of, cause } => self.run(|town| estates::open(town, of, cause)),
            PayHeirs { estate } => {
                self.run(|town| estates::pay_heirs(town, estate, Account::Outside))
            }
            FindGuardians { household, cause } => {
                self.run(|town| guardians::find(town, household, cause))
            }
            Reunite { person, cause } => self.run(|town| guardians::reunite(town, person, cause)),
            Foster { ward, guardian } => self.run(|town| guardians::foster(town, ward, guardian)),
            ShowHomes { viewings } => self.run(|town| newcomers::show_homes(town, viewings)),
            EnterTown { person, cause } => self.run(|town| migration::enter(town, person, cause)),
            LeaveTown { person, party, cause } => {
                self.run(|town| migration::leave(town, person, &party, cause))
            }
            EndTownLife { person, cause } => {
                self.run(|town| migration::end_town_life(town, person, cause))
            }
            SettleElsewhere { person } => {
                self.run(|town| migration::settle_elsewhere(town, person))
            }

            // Housing.
            Move { movers, to, causes } => self.run(|town| moves::begin(town, &movers, to, causes)),
            MoveParty { party, to, cause } => {
                self.run(|town| moves::carry_out(town, party, to, cause))
            }
            FinishMove { moved } => self.run(|town| moves::finish(town, &moved)),
            LeaveHousehold { person, cause } => {
                self.run(|town| moves::leave_household(town, person, cause))
            }
            TurnOut { party, cause } => self.run(|town| homelessness::turn_out(town, party, cause)),
            Evacuate { building, room_for, cause } => {
                self.run(|town| homelessness::evacuate(town, building, room_for, cause))
            }
            RehouseHomeless { home, cause } => {
                self.run(|town| homelessness::rehouse_all(town, Some((home, cause))))
            }
            Rehouse { member, lost_home, offer } => {
                self.run(|town| homelessness::rehouse(town, member, lost_home, offer))
            }
            Relist { home } => self.run(|town| vacancies::relist(town, home)),
            FillHome { home, cause } => self.run(|town| vacancies::fill(town, home, cause)),
            Advertise { home, cause } => self.run(|town| newcomers::advertise(town, home, cause)),
            MakeFitToLet { tenant } => self.run(|town| furnishing::make_fit_to_let(town, tenant)),
            MoveFurniture { mover, from } => {
                self.run(|town| furnishing::move_furniture(town, mover, from))
            }
            BuyFurniture { buyer, cause } => self.run(|town| furnishing::buy(town, buyer, cause)),
            WearOutFurniture { person } => self.run(|town| furnishing::wear_out(town, person)),
            AddStorey { owner } => self.run(|town| remodelling::add_storey(town, owner)),

            // Property.
            BuyHome { buyer, building, cause } => {
                self.run(|town| sales::buy_home(town, buyer, building, cause))
            }
            BuyToLet { buyer, building, cause } => {
                self.run(|town| sales::buy_to_let(town, buyer, building, cause))
            }
            SellHome { seller, cause } => self.run(|town| sales::sell_home(town, seller, cause)),
            ListSpareHome { owner, building, cause } => {
                self.run(|town| sales::list(town, owner, building, cause))
            }
            RegisterTownHome { home } => self.run(|town| sales::register_for_the_town(town, home)),
            Foreclose { dwelling, causes } => {
                self.run(|town| forced::foreclose(town, dwelling, causes))
            }
            BuyOut { prices, cause } => self.run(|town| forced::buy_out(town, &prices, cause)),
            SellLostDwellings { building, cause } => {
                self.run(|town| forced::sell_lost_dwellings(town, building, cause))
            }
            DivideProperty { parting } => self.run(|town| settlements::divide(town, parting)),
            Bequeath { of, heirs, cause } => {
                self.run(|town| settlements::bequeath(town, of, &heirs, cause))
            }
            SellUp { person, cause } => self.run(|town| settlements::sell_up(town, person, cause)),

            // Money.
            CallInBusinessLoan { owner } => {
                self.run(|town| bank::call_in_business_loan(town, owner))
            }
            CloseFortune { person } => self.run(|town| fortunes::close(town, person)),

            // Work.
            SetHours { person, is_part_time } => {
                self.run(|town| jobs::set_hours(town, person, is_part_time))
            }
            MovePayPremium { business, is_up, cause } => {
                self.run(|town| jobs::move_premium(town, business, is_up, cause))
            }
            TakeJob { person, opening, cause } => {
                self.run(|town| jobs::take(town, person, opening, cause))
            }
            LeaveJob { person, cause } => self.run(|town| jobs::leave(town, person, cause)),
            LayOff { person, cause } => self.run(|town| jobs::lay_off(town, person, cause)),
            LeaveWorkforce { person, cause } => {
                self.run(|town| jobs::leave_workforce(town, person, cause))
            }
            PayStaff { business } => self.run(|town| jobs::pay_staff(town, business)),
            CheckCommute { person, cause } => self.run(|town| commutes::check(town, person, cause)),
            CheckAllCommutes { cause } => self.run(|town| commutes::check_all(town, cause)),
            ImagineCareer { person, job } => {
                self.run(|town| schools::imagine_career(town, person, job))
            }
            Appoint { person, business, cause } => {
                self.run(|town| recruiting::appoint(town, person, business, cause))
            }
            BringLearning { newcomer } => self.run(|town| schools::bring_learning(town, newcomer)),
            FindSchoolSeat { child } => self.run(|town| _ = schools::find_seat(town, child)),
            ReseatPupils { cause } => self.run(|town| schools::reseat_all(town, cause)),
            LeaveSchool { person } => self.run(|town| schools::leave(town, person)),

            // Business.
            OpenBusiness { trade, building, cause } => {
                self.run(|town| openings::open_as_built(town, trade, building, cause))
            }
            LetPremises { premises, ground, dice, freed_by } => {
                self.run(|town| openings::let_premises(town, premises, ground, dice, freed_by))
            }
            FoundBusiness { founder, trade, premises, cause } => {
                self.run(|town| openings::found(town, founder, trade, premises, cause))
            }
            InstallFounder { business, founder, cause } => {
                self.run(|town| ownership::install_founder(town, business, founder, cause))
            }
            MakeOwner { business, owner, invests } => {
                self.run(|town| ownership::make_owner(town, business, owner, invests))
            }
            TransferBusiness { to, from, is_sold, cause } => {
                self.run(|town| ownership::transfer(town, [to, from], is_sold, cause))
            }
            InstallSuccessor { business, owner, cause } => {
                self.run(|town| ownership::install_successor(town, business, owner, cause))
            }
            Manage { business, effect, cause } => {
                self.run(|town| fates::manage(town, business, effect, cause))
            }
            Resize { business, size, cause } => {
                self.run(|town| sizes::resize(town, business, size, cause))
            }
            SetPositions { business, size, cause } => {
                self.run(|town| sizes::set_positions(town, business, size, cause))
            }
            FitToPremises { business, have_shrunk, cause } => {
                self.run(|town| sizes::fit_to_premises(town, business, have_shrunk, cause))
            }
            MeetFate { business } => self.run(|town| fates::meet(town, business)),
            CloseBusiness { business, cause } => {
                self.run(|town| closures::begin(town, business, cause))
            }
            StopTrading { business, cause } => {
                self.run(|town| closures::stop_trading(town, business, cause))
            }
            EmptyTill { business, is_in_debt, cause } => {
                self.run(|town| closures::empty_till(town, business, is_in_debt, cause))
            }

            // Civic.
            SpreadOutages => self.run(outages::spread),
            ApplyOutage { building, before } => {
                self.run(|town| outages::apply(town, building, before))
            }

            // Daily life.
            OpenVenue { business } => self.run(|town| venues::open(town, business)),
            CloseVenue { business } => self.run(|town| venues::close(town, business)),
            LeaveDailyLife { person, cause } => {
                self.run(|town| belongings::leave(town, person, cause))
            }
            TurnBackTravellers => self.run(turns::turn_back_the_cut_off),
            RefreshDailyLife => {
                self.flush();
                self.refresh_daily_life();
            }
        }
    }
}
