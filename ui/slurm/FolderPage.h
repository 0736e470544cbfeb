#pragma once

#include "FilesView.h"
#include "ui/pane/SiteWidget.h"

class QCheckBox;
class QComboBox;
class QTreeWidget;

namespace tenure::ui {

class EmptyState;

/// A Slurm configuration on this machine, as the draft has it. It needs no cluster.
class FolderPage : public SiteWidget
{
    Q_OBJECT

public:
    FolderPage(site::Site &site, site::Draft &draft);

    /// Opens the place's file with its companions, or says why it cannot.
    void reveal(const Place &place);
    Place place() const;
    void refresh();
    FilesView &files() const { return *m_view; }

signals:
    void saveRequested();
    void closeRequested();

private:
    Status open(const QString &path);
    Target targetOf(const QString &name) const;
    void takeEdits(const QList<Edit> &edits);
    void showProblems();

    QString m_folder;
    QString m_entry;
    QSet<QString> m_names; ///< All that the configuration has had since it was opened.
    FilesView *m_view;
    Label *m_where;
    QComboBox *m_release;
    QCheckBox *m_isTemplate;
    QTreeWidget *m_problems;
    QAction *m_save;
    EmptyState *m_state = nullptr;
};

} // namespace tenure::ui
