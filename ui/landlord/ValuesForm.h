#pragma once

#include "ValuesFields.h"

#include <QWidget>

class QVBoxLayout;

namespace tenure::ui {

/// The form for one tenant of a values file. Its fields edit the draft as they are typed in.
class ValuesForm : public QWidget
{
    Q_OBJECT

public:
    ValuesForm(ValuesFile &file, QString tenant);

    const QString &tenant() const { return m_tenant; }
    void refresh();
    /// Adds an item to the list at this path below the tenant, as that list's button does.
    void addTo(const YamlPath &list);
    /// The section that holds a Place's field, or nullptr.
    QWidget *sectionOf(const QString &field) const;

private:
    YamlPath path(const YamlPath &rest) const { return landlord::tenantPath(m_tenant) + rest; }
    void addSection(const QString &title, const char *key, QLayout *body);
    QWidget *problemsIn(const QString &key);
    QString keyOf(const QString &field) const;
    QLayout *domains();
    QLayout *access();
    QLayout *flux();
    QLayout *quotas();
    QWidget *sharingNote();

    ValuesFile &m_file;
    QString m_tenant;
    ValuesFields m_fields;
    QVBoxLayout *m_layout;
    QMap<QString, QWidget *> m_sections; ///< By the tenant's key.
    Problems m_problems;
};

} // namespace tenure::ui
