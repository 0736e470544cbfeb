#pragma once

#include "FilesView.h"

class QCheckBox;
class QComboBox;
class QTreeWidget;

namespace tenure::ui {

/// A window for a Slurm configuration on this machine. It needs no cluster.
class FileWindow : public QWidget
{
    Q_OBJECT

public:
    /// Opens one that deletes itself when closed. A file that cannot be read gives a message in it.
    static void open(const QString &path, QWidget *parent);

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    FileWindow(const QString &path, QWidget *parent);

    void refresh();
    void showProblems();
    void applyFix(const Fix &fix);
    bool save();
    Status saveFile(const QString &name);

    QString m_folder;
    QString m_entry;
    slurm::Files m_saved;
    slurm::Files m_files;
    FilesView *m_view;
    Banner *m_banner;
    QComboBox *m_release;
    QCheckBox *m_isTemplate;
    QTreeWidget *m_problems;
};

} // namespace tenure::ui
