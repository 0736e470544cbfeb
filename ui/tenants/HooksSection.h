#pragma once

#include "TenantSection.h"

class QVBoxLayout;

namespace tenure::ui {

/// The URLs that TAPMS calls when this tenant changes: its own hooks, and the site's global ones.
class HooksSection : public TenantSection
{
    Q_OBJECT

public:
    HooksSection(site::Site &site, site::Draft &draft);

    bool hasField(const QString &field) const override { return field.startsWith("tenanthooks"); }

private:
    void refresh() override;
    bool isEdited() const override { return tenant().spec.hooks != liveSpec().hooks; }
    void addRow(int index);

    QVBoxLayout *m_rows;
    QList<QMap<QString, QCheckBox *>> m_events; ///< For each row.
    Label *m_global;
};

} // namespace tenure::ui
