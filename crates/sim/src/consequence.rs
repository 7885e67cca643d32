//! What one system can set off in another. `tick/dispatch.rs` says which system takes each.

use kinstead_careers::Opening;
use kinstead_civic::Outage;
use kinstead_daily_life::Interior;
use kinstead_economy::{Account, Estate, LotKind};
use kinstead_events::{Effect, Entry, FiredTrigger, FirmEffect, Origin, Participants};
use kinstead_foundation::{
    BlueprintId, BuildingId, BusinessId, Cents, CourseId, Dice, DwellingId, HouseholdId, JobId,
    Key, KindId, PersonId, Seq,
};
use kinstead_genealogy::{Means, Party};
use kinstead_government::Department;
use kinstead_politics::Nominee;

/// A `cause` is the entry that whatever comes of the consequence will cite.
#[derive(Clone, Debug)]
#[rustfmt::skip]
pub(crate) enum Consequence {
    // Events.
    /// Lets events follow every trigger so far.
    AnswerTriggers,
    ApplyEffect { effect: Effect, cast: Participants, arranged: Arranged, cause: Seq },
    /// Does what someone has decided on.
    Act { entry: Box<Entry> },

    // Government.
    ApplyOrdinances,
    MeetLeastWage,
    SetPayPremium { business: BusinessId, premium: i8, cause: Seq },
    NoteClosure { department: Department, cause: Seq },
    NoteOpening { department: Department },
    JoinWaitingList { person: PersonId, is_urgent: bool, cause: Seq },

    // Politics.
    /// Seats the winner of an election.
    HandOver { to: Nominee, cause: Seq },
    LeaveOffice { notice: KindId },
    CallRecall { causes: Vec<Seq> },
    JudgeScenario { scenario: Key },

    // Minds.
    /// Brings up the decision that an event is an option of.
    BringUp { occasion: Box<Entry> },
    FormGoal { entry: Box<Entry> },
    /// Lets something bear on the goals of someone who will be gone before their triggers are answered.
    HeedGoals { fired: FiredTrigger },
    /// Gives a newcomer the memories that their record calls for.
    Recall { person: PersonId },
    Forget { person: PersonId },
    /// Passes the player on to someone else in the household, if it was they who were played.
    PassOnPlay { person: PersonId },

    // Family.
    Endow { party: Party, means: Means },
    GiveBirth { mother: PersonId, babies: u8, cause: Seq },
    /// Adds the babies of a birth off the map.
    AddBabies { babies: u8, parents: [PersonId; 2], cause: Option<Seq>, origin: Origin },
    Marry { couple: [PersonId; 2], cause: Seq },
    /// Moves a couple in together.
    SetUpHome { couple: [PersonId; 2], cause: Seq },
    /// Ends a union, and has one of the couple move out.
    Separate { couple: [PersonId; 2], cause: Seq },
    /// Ends the union of a couple who do not share a home in town.
    EndUnion { couple: [PersonId; 2] },
    EndCoupleStates { partner: PersonId },
    Die { person: PersonId, cause: Seq },
    /// Closes an account that was a dead person's.
    DivideEstate { of: PersonId, account: Account, cause: Seq },
    ReleaseEstates,
    MakeWill { person: PersonId, heir: PersonId, cause: Seq },
    /// Finds who is to have what a resident has left, besides their money.
    OpenEstate { of: PersonId, cause: Seq },
    /// Shares out money that has come to a dead person from outside.
    PayHeirs { estate: Estate },
    /// Finds carers for the children of a household that has lost a member.
    FindGuardians { household: HouseholdId, cause: Seq },
    /// Sends the children around a newcomer to a parent who is now in town.
    Reunite { person: PersonId, cause: Seq },
    Foster { ward: PersonId, guardian: PersonId },
    ShowHomes { viewings: Viewings },
    EnterTown { person: PersonId, cause: Seq },
    /// Begins the departure of one member of a party.
    LeaveTown { person: PersonId, party: Party, cause: Seq },
    /// Ends the job, schooling, ties and days of someone who has died or is leaving.
    EndTownLife { person: PersonId, cause: Seq },
    /// Finishes a departure.
    SettleElsewhere { person: PersonId },

    // Housing.
    /// Logs a move, and then carries it out.
    Move { movers: Movers, to: Destination, causes: Vec<Seq> },
    /// Carries out a move that is logged already.
    MoveParty { party: Party, to: Destination, cause: Seq },
    FinishMove { moved: Box<Moved> },
    /// Takes someone who has died or left town out of their household.
    LeaveHousehold { person: PersonId, cause: Seq },
    /// Finds a roof, if there is one, for people who cannot stay where they are.
    TurnOut { party: Party, cause: Seq },
    /// Turns out all but the oldest `room_for` households of a building.
    Evacuate { building: BuildingId, room_for: usize, cause: Seq },
    /// Offers the homeless a home that has just been built or reopened.
    RehouseHomeless { home: BuildingId, cause: Seq },
    Rehouse { member: PersonId, lost_home: Seq, offer: Option<(BuildingId, Seq)> },
    /// Brings the list of homes to let up to date for one building.
    Relist { home: BuildingId },
    FillHome { home: BuildingId, cause: Seq },
    /// Offers whatever the homeless have left of a new home to people elsewhere.
    Advertise { home: BuildingId, cause: Seq },
    MakeFitToLet { tenant: PersonId },
    MoveFurniture { mover: PersonId, from: Interior },
    BuyFurniture { buyer: PersonId, cause: Seq },
    WearOutFurniture { person: PersonId },
    AddStorey { owner: PersonId },

    // Property.
    BuyHome { buyer: PersonId, building: BuildingId, cause: Seq },
    BuyToLet { buyer: PersonId, building: BuildingId, cause: Seq },
    SellHome { seller: PersonId, cause: Seq },
    ListSpareHome { owner: PersonId, building: BuildingId, cause: Seq },
    RegisterTownHome { home: BuildingId },
    Foreclose { dwelling: DwellingId, causes: Vec<Seq> },
    /// Pays the owners of a home that has been bulldozed what it was worth.
    BuyOut { prices: Vec<(DwellingId, Cents)>, cause: Seq },
    SellLostDwellings { building: BuildingId, cause: Seq },
    DivideProperty { parting: Parting },
    Bequeath { of: PersonId, heirs: Vec<PersonId>, cause: Seq },
    SellUp { person: PersonId, cause: Seq },

    // Money.
    CallInBusinessLoan { owner: PersonId },
    CloseFortune { person: PersonId },

    // Work.
    TakeJob { person: PersonId, opening: Opening, cause: Seq },
    LeaveJob { person: PersonId, cause: Seq },
    LayOff { person: PersonId, cause: Seq },
    LeaveWorkforce { person: PersonId, cause: Seq },
    /// Pays what a business owes its staff so far this month.
    PayStaff { business: BusinessId },
    SetHours { person: PersonId, is_part_time: bool },
    MovePayPremium { business: BusinessId, is_up: bool, cause: Seq },
    CheckCommute { person: PersonId, cause: Seq },
    CheckAllCommutes { cause: Seq },
    BringLearning { newcomer: PersonId },
    /// Gives someone with no trade on record a past in one.
    ImagineCareer { person: PersonId, job: JobId },
    /// Puts someone who has come for a public post in it.
    Appoint { person: PersonId, business: BusinessId, cause: Seq },
    FindSchoolSeat { child: PersonId },
    ReseatPupils { cause: Seq },
    /// Takes someone out of school, or off their course.
    LeaveSchool { person: PersonId },

    // Business.
    OpenBusiness { trade: BlueprintId, building: BuildingId, cause: Seq },
    /// Looks for someone who would open a trade that is called for in empty premises.
    LetPremises { premises: BuildingId, ground: LotKind, dice: Dice, freed_by: Seq },
    FoundBusiness { founder: PersonId, trade: BlueprintId, premises: BuildingId, cause: Seq },
    InstallFounder { business: BusinessId, founder: PersonId, cause: Seq },
    MakeOwner { business: BusinessId, owner: PersonId, invests: bool },
    TransferBusiness { to: PersonId, from: PersonId, is_sold: bool, cause: Seq },
    InstallSuccessor { business: BusinessId, owner: PersonId, cause: Seq },
    Manage { business: BusinessId, effect: FirmEffect, cause: Seq },
    Resize { business: BusinessId, size: u8, cause: Seq },
    /// Finishes a resizing, once the surplus staff have gone.
    SetPositions { business: BusinessId, size: u8, cause: Seq },
    FitToPremises { business: BusinessId, have_shrunk: bool, cause: Seq },
    MeetFate { business: BusinessId },
    CloseBusiness { business: BusinessId, cause: Seq },
    /// Closes the doors, once the staff have been paid.
    StopTrading { business: BusinessId, cause: Seq },
    /// Finishes a closure, once the staff have gone.
    EmptyTill { business: BusinessId, is_in_debt: bool, cause: Seq },

    // Civic.
    SpreadOutages,
    ApplyOutage { building: BuildingId, before: Outage },

    // Daily life.
    OpenVenue { business: BusinessId },
    CloseVenue { business: BusinessId },
    LeaveDailyLife { person: PersonId, cause: Seq },
    /// Ends the journeys that no road can finish any more.
    TurnBackTravellers,
    /// Flushes, and then brings the daily life of the whole town up to date.
    RefreshDailyLife,
}

/// What was found for an event's effects before it was let happen.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Arranged {
    pub(crate) opening: Option<Opening>,
    pub(crate) course: Option<CourseId>,
    pub(crate) dwelling: Option<BuildingId>,
    pub(crate) venture: Option<(BlueprintId, BuildingId)>,
}

/// A couple who lived together and have parted.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Parting {
    pub(crate) stayer: PersonId,
    pub(crate) leaver: PersonId,
    /// Their home, if it belonged to both.
    pub(crate) shared_home: Option<DwellingId>,
    pub(crate) were_married: bool,
    pub(crate) cause: Seq,
}

/// Who moves. They are all of one household or all from elsewhere, and are found when the move begins.
#[derive(Clone, Debug)]
pub(crate) enum Movers {
    Party(Party),
    HouseholdOf(PersonId),
    /// An adult, the partner whom they live with, and the children in the care of either.
    FamilyOf(PersonId),
    /// An adult, and the children in their own care.
    WithWards(PersonId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    /// Into this resident's household.
    With(PersonId),
    /// Into an empty dwelling in this building, as a household of their own.
    Dwelling(BuildingId),
    Homeless,
    Away,
}

/// A move that has been made, with how things stood before it.
#[derive(Clone, Debug)]
pub(crate) struct Moved {
    pub(crate) party: Party,
    pub(crate) to: Destination,
    pub(crate) old_household: Option<HouseholdId>,
    pub(crate) old_home: Option<Interior>,
    pub(crate) lived_with_a_parent: Party,
    pub(crate) cause: Seq,
}

/// Households that are to come from elsewhere, one after another.
#[derive(Clone, Debug)]
pub(crate) struct Viewings {
    pub(crate) households: usize,
    /// The home that they come to see. With none, each is shown any home that is to let.
    pub(crate) home: Option<BuildingId>,
    /// The public business whose advertisement they are answering.
    pub(crate) post: Option<BusinessId>,
    pub(crate) dice: Dice,
}

impl Consequence {
    /// A move with one cause.
    pub(crate) fn moving(movers: Movers, to: Destination, cause: Seq) -> Self {
        Self::Move { movers, to, causes: vec![cause] }
    }
}
