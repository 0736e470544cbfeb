#include "FileWindow.h"

#include "base/Merge.h"
#include "base/TextFile.h"
#include "base/Tr.h"
#include "ui/widgets/CodeEditor.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/ProblemBanners.h"
#include "ui/widgets/Views.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QHeaderView>
#include <QMessageBox>
#include <QPushButton>
#include <QSplitter>
#include <QTreeWidget>

namespace tenure::ui {

void FileWindow::open(const QString &path, QWidget *parent)
{
    (new FileWindow(path, parent))->show();
}

FileWindow::FileWindow(const QString &path, QWidget *parent)
    : QWidget(parent, Qt::Window), m_folder(QFileInfo(path).absolutePath()), m_view(new FilesView),
      m_banner(new Banner), m_release(new QComboBox), m_isTemplate(new QCheckBox(Tr::tr("Pass over placeholders"))),
      m_problems(new QTreeWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(QFileInfo(path).fileName() + "[*]");
    resize(120 * gap(), 85 * gap());
    m_release->setAccessibleName(Tr::tr("Slurm release"));
    for (const slurm::Release release : slurm::Release::described())
        m_release->addItem(release.text());
    m_problems->setHeaderLabels({Tr::tr("Problem"), Tr::tr("Where")});
    styleList(m_problems, Tr::tr("Problems in these files"));
    m_problems->header()->setStretchLastSection(false);
    m_problems->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_problems->header()->resizeSection(1, 20 * gap());

    auto *saveButton = new QPushButton(Tr::tr("Save"));
    saveButton->setShortcut(QKeySequence::Save);
    auto *state = new EmptyState(widgetWith(
        column({row({Grow{noteLabel(QDir::toNativeSeparators(m_folder))}, m_isTemplate,
                     new Label(Tr::tr("Check for Slurm")), m_release, saveButton},
                    0.75),
                separator(), m_banner, Grow{splitter("slurm-file", Qt::Vertical, {m_view, m_problems}, {5, 1})}},
               0, 0)));
    setLayout(column({state}));

    const auto folder = slurm::ConfigFolder::read(path);
    if (!folder) {
        state->showMessage(Tr::tr("The file cannot be opened"), folder.error().text(), Tone::Bad);
        return;
    }
    state->showContent();
    m_entry = folder->entry;
    m_files = m_saved = folder->files;

    addAction(Tr::tr("Find"), QKeySequence::Find, m_view->editor(), &CodeEditor::startFind);
    connect(saveButton, &QPushButton::clicked, this, &FileWindow::save);
    connect(m_release, &QComboBox::currentIndexChanged, this, &FileWindow::refresh);
    connect(m_isTemplate, &QCheckBox::toggled, this, &FileWindow::refresh);
    connect(m_view, &FilesView::changed, this, [this](const slurm::Files &, const slurm::Files &after) {
        m_files = after;
        refresh();
    });
    connect(m_view, &FilesView::checked, this, &FileWindow::showProblems);
    connect(m_view, &FilesView::fixChosen, this, &FileWindow::applyFix);
    connect(m_problems, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem *item) {
        m_view->reveal(m_view->config().problems().value(m_problems->indexOfTopLevelItem(item)).place);
    });
    refresh();
    m_view->reveal({.file = QFileInfo(path).fileName()});
}

void FileWindow::refresh()
{
    slurm::Environment environment{.release = slurm::Release::parse(m_release->currentText()), .entry = m_entry};
    if (m_isTemplate->isChecked())
        environment.generated.emplace();
    m_view->display({m_folder, m_files, m_saved, environment});
    setWindowModified(m_files != m_saved);
}

void FileWindow::showProblems()
{
    m_problems->clear();
    for (const Problem &problem : m_view->config().problems()) {
        auto *item = new QTreeWidgetItem(m_problems, {problem.message, problem.location()});
        item->setIcon(0, toneIcon(toneOf(problem)));
    }
}

void FileWindow::applyFix(const Fix &fix)
{
    for (const Edit &edit : fix.edits) {
        QString &text = m_files[edit.target.part];
        text = mergeThreeWays(edit.before, edit.after, text).value_or(text).toString();
    }
    refresh();
}

Status FileWindow::saveFile(const QString &name)
{
    const QString path = QDir(m_folder).filePath(name);
    const auto onDisk = QFile::exists(path) ? slurm::readConfigFile(path) : QString();
    if (!onDisk)
        return onDisk.error();
    const auto merged = mergeThreeWays(m_saved.value(name), m_files.value(name), *onDisk);
    if (!merged) {
        return Error(Error::Kind::Conflict,
                     Tr::tr("%1 has changed on disk in a way that clashes with your edit.").arg(path),
                     Tr::tr("Export your version under another name."));
    }
    if (const Status written = writeTextFile(path, merged->toString()); !written)
        return written;
    m_saved[name] = m_files[name] = merged->toString();
    return Ok();
}

bool FileWindow::save()
{
    m_view->editor()->flush();
    m_banner->hide();
    const QStringList names = m_files.keys();
    for (const QString &name : names) {
        const bool isSaved = m_saved.contains(name) && m_saved[name] == m_files[name];
        if (const Status saved = isSaved ? Status(Ok()) : saveFile(name); !saved)
            m_banner->showMessage(Tone::Bad, saved.error().text());
    }
    const bool succeeded = m_banner->isHidden();
    QStringList dropped = m_saved.keys();
    dropped.removeIf([this](const QString &name) { return m_files.contains(name); });
    if (succeeded && !dropped.isEmpty()) {
        m_banner->showMessage(
            Tone::Warning, Tr::tr("Tenure deletes nothing on disk, so the folder still has %1.").arg(listed(dropped)));
        m_saved = m_files;
    }
    refresh();
    return succeeded;
}

void FileWindow::closeEvent(QCloseEvent *event)
{
    m_view->editor()->flush();
    if (m_files == m_saved)
        return;
    const auto answer =
        QMessageBox::question(this, Tr::tr("Unsaved Changes"), Tr::tr("Save the changes to these files?"),
                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    event->setAccepted(answer == QMessageBox::Discard || (answer == QMessageBox::Save && save()));
}

} // namespace tenure::ui
