#pragma once

#include "site/Site.h"

#include <QWidget>

namespace tenure::ui {

class BarChart;
class Label;
class LinkLabel;

/// The site at a glance, while no tenant is selected.
class Overview : public QWidget
{
    Q_OBJECT

public:
    explicit Overview(site::Site &site);

    void refresh();

signals:
    void linkActivated(const tenure::Place &place);

private:
    void showNodes();
    void showProblems();
    void showChanges();

    site::Site &m_site;
    Label *m_totals;
    BarChart *m_tenants;
    Label *m_tenantsNote;
    BarChart *m_free;
    Label *m_freeNote;
    LinkLabel *m_problems;
    LinkLabel *m_changes;
    bool m_hasChanges = false;
};

} // namespace tenure::ui
