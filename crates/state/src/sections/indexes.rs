//! Lookups that span two crates. They are derived, and kept up to date as the town changes.

use std::collections::BTreeSet;

use kinstead_content::Content;
use kinstead_economy::Business;
use kinstead_foundation::BusinessId;
use kinstead_genealogy::Cohorts;
use kinstead_government::Department;

#[derive(Clone, Debug, Default)]
pub struct Indexes {
    pub residents: Cohorts,
    pub schools: BTreeSet<BusinessId>,
    pub nurseries: BTreeSet<BusinessId>,
    pub colleges: BTreeSet<BusinessId>,
    /// Wherever doctors see patients, public or private.
    pub surgeries: BTreeSet<BusinessId>,
}

impl Indexes {
    /// Lists a business as what it is while it is open, and as nothing once it has closed.
    pub fn update_business(&mut self, id: BusinessId, business: &Business, content: &Content) {
        let trades = &content.businesses;
        let blueprint = &trades.blueprints[business.blueprint];
        for (index, belongs) in [
            (&mut self.schools, blueprint.is_school()),
            (&mut self.nurseries, blueprint.minds_children),
            (&mut self.colleges, blueprint.sells == Some(trades.tuition)),
            (
                &mut self.surgeries,
                content.departments[business.blueprint] == Some(Department::Health),
            ),
        ] {
            if belongs && business.closed.is_none() {
                index.insert(id);
            } else {
                index.remove(&id);
            }
        }
    }
}
