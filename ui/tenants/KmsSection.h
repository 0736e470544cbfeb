#pragma once

#include "TenantSection.h"

namespace tenure::ui {

/// The tenant's key in Vault.
class KmsSection : public TenantSection
{
    Q_OBJECT

public:
    KmsSection(site::Site &site, site::Draft &draft);

    bool hasField(const QString &field) const override { return field.startsWith("tenantkms"); }

private:
    void refresh() override;
    bool isEdited() const override { return tenant().spec.kms != liveSpec().kms; }

    QCheckBox *m_enabled;
    QWidget *m_key;
};

} // namespace tenure::ui
