#include "FileCommands.h"

#include "FilesView.h"
#include "base/TextFile.h"
#include "base/Tr.h"
#include "slurmconf/Assist.h"
#include "ui/pane/Commands.h"
#include "ui/pane/Permit.h"
#include "ui/widgets/CodeEditor.h"
#include "ui/widgets/NameDialog.h"

#include <QAction>
#include <QFileDialog>

namespace tenure::ui {
namespace {

Error badFileName(const QString &name)
{
    return {Error::Kind::Invalid, Tr::tr("A Slurm file cannot be named “%1”.").arg(name),
            Tr::tr("Use letters, digits, dots, hyphens and underscores.")};
}

} // namespace

QString slurmFileFilter()
{
    return Tr::tr("Slurm configuration (*.conf);;All files (*)");
}

FileCommands::FileCommands(FilesView &view) : QObject(&view), m_view(view)
{
    const auto add = [this](const QString &caption, const auto &run) {
        QAction *command = m_view.addAction(caption);
        // What has been typed must be in the files that the command starts from.
        connect(command, &QAction::triggered, m_view.editor(), &CodeEditor::flush);
        connect(command, &QAction::triggered, this, run);
        return command;
    };
    for (const QString name : {"topology.conf", "gres.conf", "cgroup.conf"}) {
        m_starters.append(add(Tr::tr("Add %1").arg(name),
                              [this, name] { addFile(name, slurm::starterFile(name, m_view.config())); }));
        m_starters.last()->setData(name);
    }
    m_import = add(Tr::tr("Add File from Disk…"), &FileCommands::importFile);
    endCommandGroup(&view);
    m_rename = add(Tr::tr("Rename File…"), &FileCommands::renameFile);
    m_remove = add(Tr::tr("Remove File"), &FileCommands::removeFile);
    m_export = add(Tr::tr("Export File…"), &FileCommands::exportFile);
}

void FileCommands::update()
{
    const FilesView::Subject &subject = m_view.subject();
    for (QAction *command : {m_rename, m_remove})
        permit(command, subject.whyLocked, m_view.file() != subject.environment.entry);
    for (QAction *starter : std::as_const(m_starters))
        permit(starter, subject.whyLocked, !subject.files.contains(starter->data().toString()));
    permit(m_import, subject.whyLocked);
}

void FileCommands::addFile(const QString &name, const QString &text)
{
    slurm::Files after = m_view.subject().files;
    after[name] = text;
    m_view.change(after);
    m_view.reveal({.file = name});
}

void FileCommands::importFile()
{
    auto *dialog = new QFileDialog(&m_view, Tr::tr("Add File from Disk"), {}, slurmFileFilter());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString &path) {
        const QString name = QFileInfo(path).fileName();
        if (!slurm::isValidFileName(name))
            emit failed(badFileName(name));
        else if (const auto text = slurm::readConfigFile(path))
            addFile(name, *text);
        else
            emit failed(text.error());
    });
    dialog->open();
}

void FileCommands::renameFile()
{
    const QString old = m_view.file();
    const auto check = [this](const QString &name) -> Result<QString> {
        if (m_view.subject().files.contains(name))
            return Error(Error::Kind::Invalid, Tr::tr("There is a file %1 already.").arg(name));
        return slurm::isValidFileName(name) ? Result<QString>(QString()) : badFileName(name);
    };
    const NameDialog::Question question{.title = Tr::tr("Rename %1").arg(old),
                                        .caption = Tr::tr("New name"),
                                        .initial = old,
                                        .note = Tr::tr("An Include line that names the file is not changed."),
                                        .check = check,
                                        .verb = Tr::tr("Rename")};
    NameDialog::ask(&m_view, question, [this, old](const QString &name) {
        // The files may have changed while the dialog was open.
        slurm::Files after = m_view.subject().files;
        if (!after.contains(old) || after.contains(name))
            return;
        after.insert(name, after.take(old));
        m_view.change(after);
        m_view.reveal({.file = name});
    });
}

void FileCommands::removeFile()
{
    slurm::Files after = m_view.subject().files;
    after.remove(m_view.file());
    m_view.change(after);
}

void FileCommands::exportFile()
{
    auto *dialog = new QFileDialog(&m_view, Tr::tr("Export File"), {}, slurmFileFilter());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(m_view.file());
    connect(dialog, &QFileDialog::fileSelected, this, [this, text = m_view.editor()->text()](const QString &path) {
        if (const Status written = writeTextFile(path, text); !written)
            emit failed(written.error());
    });
    dialog->open();
}

} // namespace tenure::ui
