#pragma once

#include "site/Draft.h"

#include <QDialog>

class QCheckBox;
class QFormLayout;
class QLineEdit;
class QPushButton;

namespace tenure::ui {

class Banner;
class DiffView;
class EmptyState;
class Label;
class ProblemBanners;

/// Shows the plan for the draft, and keeps it true while the site changes. Accepting it means: run plan().
class ReviewDialog : public QDialog
{
    Q_OBJECT

public:
    ReviewDialog(site::Site &site, site::Draft &draft, QWidget *parent);

    const change::Plan &plan() const { return m_plan; }
    /// The edits that plan() was made from.
    const QList<Edit> &edits() const { return m_edits; }

private:
    void replan(bool byUser);
    void showPlan(const change::Plan &plan, bool byUser);
    void askConfirmations();
    QString whyNotApplicable() const;
    void updateApply();

    site::Site &m_site;
    site::Draft &m_draft;
    change::Plan m_plan;
    QList<Edit> m_edits;
    int m_request = 0;
    bool m_isPlanning = false;
    bool m_hasPlan = false; ///< For the draft and options as they are now.
    QTimer m_siteChanged;
    QTimer m_justChanged; ///< Holds Apply back for a moment, so that no click meant for one plan runs another.

    Label *m_summary;
    Banner *m_notice;
    Banner *m_losses;
    ProblemBanners *m_problems;
    DiffView *m_steps;
    EmptyState *m_state;
    QCheckBox *m_endJobs;
    QFormLayout *m_confirmations;
    QMap<QString, QLineEdit *> m_typedNames;
    Label *m_obstacle;
    QPushButton *m_apply;
};

} // namespace tenure::ui
