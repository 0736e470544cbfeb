#pragma once

#include "TenantSection.h"

class QComboBox;

namespace tenure::ui {

/// The role of the tenant's administrators, and everyone whom a binding gives rights in its namespace.
class AccessSection : public TenantSection
{
    Q_OBJECT

public:
    AccessSection(site::Site &site, site::Draft &draft);

    bool hasField(const QString & /*field*/) const override { return false; }

private:
    void refresh() override;
    bool isEdited() const override;
    void showBindings();

    Label *m_group;
    QComboBox *m_role;
    Label *m_who;
    QString m_followed; ///< The namespace of m_bindings.
    std::unique_ptr<kube::Store<site::Binding>> m_bindings;
};

/// The usual ClusterRoles, after "No rights". Each item's data is the role's name.
QComboBox *makeRoleBox();

} // namespace tenure::ui
