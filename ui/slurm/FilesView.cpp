#include "FilesView.h"

#include "base/TextFile.h"
#include "base/Tr.h"
#include "slurmconf/Assist.h"
#include "ui/pane/InputLock.h"
#include "ui/pane/Permit.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/CodeEditor.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Views.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>
#include <QSplitter>
#include <QTabBar>
#include <QToolButton>

namespace tenure::ui {
namespace {

QToolButton *flatButton(const QString &accessibleName)
{
    auto *button = new QToolButton;
    button->setAccessibleName(accessibleName);
    button->setText(accessibleName);
    button->setAutoRaise(true);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

} // namespace

FilesView::FilesView(const QString &editorName)
    : m_tabs(tabBar(Tr::tr("Slurm files"))), m_banner(new Banner), m_editor(new CodeEditor(editorName, "Slurm")),
      m_generated(new CodeEditor(Tr::tr("Generated file"), "Slurm")),
      m_showGenerated(flatButton(Tr::tr("Show Generated"))), m_verdict(flatButton(Tr::tr("Next problem"))),
      m_position(new Label({}, Tone::Neutral)),
      m_check(
          [this] { return [subject = m_subject] { return slurm::Config::of(subject.files, subject.environment); }; },
          [this](const slurm::Config &config) {
              // Freeing a large one takes longer than a keystroke may.
              runInBackground(
                  this, [old = std::make_shared<slurm::Config>(std::exchange(m_config, config))] { *old = {}; }, [] {});
              showProblems();
              emit checked();
          },
          std::chrono::milliseconds(0))
{
    QToolButton *add = iconButton("add", Tr::tr("Add file"));
    QToolButton *more = iconButton("more", Tr::tr("File commands"));
    makeCommands(add, more);
    m_generated->setReadOnly(true);
    m_generated->hide();
    m_showGenerated->setCheckable(true);
    m_showGenerated->setToolTip(Tr::tr("Show beside the template what its Job last made of it"));
    QSplitter *editors = splitter("slurm-editors", Qt::Horizontal, {m_editor, m_generated}, {1, 1});
    setLayout(
        column({row({m_tabs, add, Stretch(), m_showGenerated, more}, 0, 0.25), separator(), m_banner, Grow{editors},
                separator(), row({m_verdict, Stretch(), m_position, widgetWith(row({}, 0.25))}, 0.25)},
               0, 0));

    const auto assist = [this] { return slurm::Assist{m_file, m_subject.environment.release, &m_config, m_ownerOf}; };
    m_editor->setAssistant(
        {[assist](const QString &statement, int position) {
             const auto [typed, choices] = assist().complete(statement, position);
             return CodeEditor::Completions{typed, choices};
         },
         [assist](const QString &statement, int position) { return assist().explain(statement, position); }});
    connect(m_editor, &CodeEditor::edited, this, [this] {
        slurm::Files after = m_subject.files;
        after[m_file] = m_editor->text();
        change(after);
    });
    connect(m_editor, &CodeEditor::fixChosen, this, &FilesView::fixChosen);
    connect(m_editor, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        const QTextCursor cursor = m_editor->textCursor();
        m_position->setText(
            Tr::tr("Line %1, column %2").arg(cursor.blockNumber() + 1).arg(cursor.positionInBlock() + 1));
    });
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) { showFile(m_tabs->tabData(index).toString()); });
    connect(m_showGenerated, &QToolButton::toggled, this, [this] { showFile(m_file); });
    connect(m_verdict, &QToolButton::clicked, m_editor, &CodeEditor::goToNextProblem);
}

void FilesView::makeCommands(QToolButton *add, QToolButton *more)
{
    for (const QString name : {"topology.conf", "gres.conf", "cgroup.conf"}) {
        m_starters.append(addAction(Tr::tr("Add %1").arg(name), this,
                                    [this, name] { addFile(name, slurm::starterFile(name, m_config)); }));
        m_starters.last()->setData(name);
    }
    m_import = addAction(Tr::tr("Add File from Disk…"), this, &FilesView::importFile);
    m_rename = addAction(Tr::tr("Rename File…"), this, &FilesView::renameFile);
    m_remove = addAction(Tr::tr("Remove File"), this, [this] {
        slurm::Files after = m_subject.files;
        after.remove(m_file);
        change(after);
    });
    QAction *save = addAction(Tr::tr("Export File…"), this, &FilesView::exportFile);
    for (const auto &[button, commands] :
         {std::pair(add, m_starters + QList{m_import}), {more, {m_rename, m_remove, save}}}) {
        button->setMenu(new QMenu(button));
        button->menu()->addActions(commands);
        button->menu()->setToolTipsVisible(true);
        button->setPopupMode(QToolButton::InstantPopup);
    }
}

void FilesView::display(const Subject &subject)
{
    const bool isSame = subject.key == m_subject.key;
    if (!isSame) {
        m_editor->flush();
        m_config = {};
        m_banner->hide();
    }
    const Subject old = std::exchange(m_subject, subject);
    // What is being typed began from the old files, and is merged when it is handed over.
    if (m_editor->isTyping())
        m_subject.files = old.files;
    if (!isSame || m_subject.files != old.files || subject.environment != old.environment)
        m_check.request();
    if (!m_editor->isTyping())
        showFile(isSame && m_subject.files.contains(m_file) ? m_file : subject.environment.entry);
}

void FilesView::reveal(const Place &place)
{
    const QString file = place.file.isEmpty() ? place.target.part : place.file;
    if (m_subject.files.contains(file))
        showFile(file);
    if (place.line > 0)
        m_editor->goTo(place.line, place.column);
    m_editor->setFocus();
}

void FilesView::change(const slurm::Files &after)
{
    const slurm::Files before = std::exchange(m_subject.files, after);
    m_check.request();
    emit changed(before, after);
}

void FilesView::addFile(const QString &name, const QString &text)
{
    m_editor->flush();
    slurm::Files after = m_subject.files;
    after[name] = text;
    change(after);
    reveal({.file = name});
}

void FilesView::refuse(const QString &message)
{
    m_banner->showMessage(Tone::Bad, message);
    m_banner->addCloseButton();
}

void FilesView::importFile()
{
    auto *dialog = new QFileDialog(this, Tr::tr("Add File from Disk"), {}, slurmFileFilter());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString &path) {
        if (const auto text = slurm::readConfigFile(path))
            addFile(QFileInfo(path).fileName(), *text);
        else
            refuse(text.error().text());
    });
    dialog->open();
}

void FilesView::renameFile()
{
    auto *dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Rename File"));
    dialog->setLabelText(Tr::tr("New name"));
    dialog->setOkButtonText(Tr::tr("Rename"));
    dialog->setTextValue(m_file);
    dialog->findChild<QLineEdit *>()->setAccessibleName(dialog->labelText());
    connect(dialog, &QInputDialog::textValueSelected, this, [this, old = m_file](const QString &name) {
        slurm::Files after = m_subject.files;
        if (name == old || !after.contains(old))
            return;
        if (after.contains(name) || !slurm::isValidFileName(name)) {
            refuse(Tr::tr("“%1” will not do: a file needs a name of its own, of letters, digits, dots, hyphens and "
                          "underscores.")
                       .arg(name));
            return;
        }
        after.insert(name, after.take(old));
        change(after);
        reveal({.file = name});
    });
    dialog->open();
}

void FilesView::exportFile()
{
    auto *dialog = new QFileDialog(this, Tr::tr("Export File"), {}, slurmFileFilter());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(m_file);
    connect(dialog, &QFileDialog::fileSelected, this, [this, text = m_editor->text()](const QString &path) {
        if (const Status written = writeTextFile(path, text); !written)
            refuse(written.error().text());
    });
    dialog->open();
}

void FilesView::showFile(const QString &name)
{
    m_editor->flush();
    m_file = name;
    const InputLock lock({m_editor}, m_subject.whyLocked);
    const QString key = m_subject.key + u'/' + name;
    m_editor->open(key, m_subject.files.value(name));
    m_editor->setBaseline(m_subject.baseline.value(name));

    const std::optional<slurm::Files> &generated = m_subject.environment.generated;
    m_showGenerated->setVisible(generated && generated->contains(name));
    m_generated->setVisible(!m_showGenerated->isHidden() && m_showGenerated->isChecked());
    if (!m_generated->isHidden())
        m_generated->open(key, generated->value(name));

    for (QAction *command : {m_rename, m_remove})
        permit(command, m_subject.whyLocked, name != m_subject.environment.entry);
    for (QAction *starter : std::as_const(m_starters))
        permit(starter, m_subject.whyLocked, !m_subject.files.contains(starter->data().toString()));
    permit(m_import, m_subject.whyLocked);
    showProblems();
}

void FilesView::showTabs()
{
    QStringList names = m_subject.files.keys();
    names.removeAll(m_subject.environment.entry);
    names.prepend(m_subject.environment.entry);
    const Problems problems = m_subject.problems.value_or(m_config.problems());

    const QSignalBlocker blocker(m_tabs);
    while (m_tabs->count() > names.size())
        m_tabs->removeTab(0);
    for (int i = 0; i < names.size(); ++i) {
        const QString &name = names[i];
        if (i == m_tabs->count())
            m_tabs->addTab({});
        const auto isError = [&name](const Problem &problem) {
            return problem.isError() && problem.place.file == name;
        };
        const bool isEdited =
            !m_subject.baseline.contains(name) || m_subject.baseline.value(name) != m_subject.files.value(name);
        m_tabs->setTabText(i, plainCaption(name));
        m_tabs->setTabData(i, name);
        m_tabs->setTabIcon(i, std::ranges::any_of(problems, isError) ? toneIcon(Tone::Bad)
                              : isEdited                             ? toneIcon(Tone::Edited)
                                                                     : QIcon());
    }
    m_tabs->setCurrentIndex(int(names.indexOf(m_file)));
}

void FilesView::showProblems()
{
    showTabs();
    Problems problems = m_subject.problems.value_or(m_config.problems());
    problems.removeIf([this](const Problem &problem) { return problem.place.file != m_file; });
    if (!m_editor->isTyping())
        m_editor->setProblems(problems);

    const int errors = int(std::ranges::count_if(problems, &Problem::isError));
    const int warnings = int(problems.size()) - errors;
    QStringList parts;
    if (errors > 0)
        parts.append(Tr::tr("%n error(s)", nullptr, errors));
    if (warnings > 0)
        parts.append(Tr::tr("%n warning(s)", nullptr, warnings));
    const slurm::Release release = m_subject.environment.release;
    if (parts.isEmpty())
        parts.append(release.isKnown() ? Tr::tr("No problems for Slurm %1").arg(release.text())
                                       : Tr::tr("No problems"));
    m_verdict->setText(parts.join(", "));
    m_verdict->setToolTip(problems.isEmpty() ? QString() : plainTip(problems.first().message));
    m_verdict->setIcon(toneIcon(errors > 0 ? Tone::Bad : warnings > 0 ? Tone::Warning : Tone::Good));
}

QString slurmFileFilter()
{
    return Tr::tr("Slurm configuration (*.conf);;All files (*)");
}

} // namespace tenure::ui
