#pragma once

#include "TenantSection.h"

class QLabel;
class QPushButton;
class QTabBar;

namespace tenure::ui {

class Badge;
class Banner;
class Diagnosis;
class HistoryView;
class TenantYaml;

/// One tenant, as a form and as YAML, with its standing and problems. Its actions() are the form's commands.
class TenantEditor : public QWidget
{
    Q_OBJECT

public:
    /// `commands` go into its menu.
    TenantEditor(site::Site &site, site::Draft &draft, const QList<QAction *> &commands);

    void display(const QString &name);
    void revealField(const QString &field);
    void discard();
    /// The tenants whose typed YAML is not in the draft.
    QStringList unfinishedTexts();

signals:
    void linkActivated(const tenure::Place &place);
    void reviewRequested();

private:
    QWidget *makeForm();
    void revealSection(TenantSection *section);
    void applyFix(const Fix &fix);

    site::Site &m_site;
    site::Draft &m_draft;
    QString m_name;
    QLabel *m_swatch;
    Label *m_title;
    Badge *m_health;
    Label *m_state;
    QPushButton *m_discard;
    Banner *m_notice;
    Banner *m_obstacle; ///< Says why the tenant cannot be edited.
    ProblemBanners *m_problems;
    Diagnosis *m_diagnosis;
    QTabBar *m_tabs;
    QList<TenantSection *> m_sections;
    QWidget *m_form;
    TenantYaml *m_yaml;
    HistoryView *m_history;
};

} // namespace tenure::ui
