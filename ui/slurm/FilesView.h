#pragma once

#include "FileCommands.h"
#include "base/LatestWork.h"
#include "slurmconf/Config.h"

#include <QWidget>

class QTabBar;
class QToolButton;

namespace tenure::ui {

class Banner;
class CodeEditor;
class Label;

/// The files of one Slurm configuration, a tab each, checked as they are typed. It knows no cluster.
class FilesView : public QWidget
{
    Q_OBJECT

public:
    struct Subject {
        QString key; ///< Tells configurations apart.
        slurm::Files files;
        slurm::Files baseline; ///< What the change marks compare with.
        slurm::Environment environment;
        /// To underline in place of the view's own findings, from someone who knows more.
        std::optional<Problems> problems;
        QString whyLocked; ///< Empty if the user may edit.
    };

    explicit FilesView(const QString &editorName);

    void display(const Subject &subject);
    void reveal(const Place &place);
    /// Replaces the files, as an edit of the user's.
    void change(const slurm::Files &after);
    /// Names a node's tenant when a host list is hovered.
    void setOwners(std::function<QString(const QString &)> ownerOf) { m_ownerOf = std::move(ownerOf); }

    const Subject &subject() const { return m_subject; }
    const QString &file() const { return m_file; }
    CodeEditor *editor() const { return m_editor; }
    /// What the files amount to. It lags behind the typing.
    const slurm::Config &config() const { return m_config; }

signals:
    /// The user changed the files. `before` is what was displayed, which may be out of date.
    void changed(const tenure::slurm::Files &before, const tenure::slurm::Files &after);
    void fixChosen(const tenure::Fix &fix);
    void checked();

private:
    void showFile(const QString &name);
    void showTabs();
    void showProblems();
    void showPosition();

    Subject m_subject;
    QString m_file;
    slurm::Config m_config;
    Problems m_problems; ///< Of the file that is shown.
    std::function<QString(const QString &)> m_ownerOf;
    QTabBar *m_tabs;
    Banner *m_banner;
    CodeEditor *m_editor;
    CodeEditor *m_generated;
    FileCommands *m_commands;
    QAction *m_showGenerated;
    QToolButton *m_generatedButton;
    QToolButton *m_verdict;
    Label *m_message;
    Label *m_position;
    LatestWork<slurm::Config> m_check;
};

} // namespace tenure::ui
