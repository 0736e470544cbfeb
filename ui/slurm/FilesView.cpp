#include "FilesView.h"

#include "base/Tr.h"
#include "slurmconf/Assist.h"
#include "ui/pane/Commands.h"
#include "ui/pane/InputLock.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/CodeEditor.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Views.h"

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
      m_generated(new CodeEditor(Tr::tr("Generated file"), "Slurm")), m_commands(new FileCommands(*this)),
      m_showGenerated(addAction(Tr::tr("Show Generated"))), m_generatedButton(flatButton(m_showGenerated->text())),
      m_verdict(flatButton(Tr::tr("Next problem"))), m_message(noteLabel()), m_position(new Label({}, Tone::Neutral)),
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
    QToolButton *add = menuButton("add", Tr::tr("Add file"), m_commands->adding());
    QToolButton *more = menuButton("more", Tr::tr("File commands"), m_commands->onFile());

    m_tabs->setContextMenuPolicy(Qt::CustomContextMenu);
    m_generated->setReadOnly(true);
    m_generated->hide();
    m_showGenerated->setCheckable(true);
    m_showGenerated->setToolTip(Tr::tr("Show beside the template what its Job last made of it"));
    m_generatedButton->setDefaultAction(m_showGenerated);
    QSplitter *editors = splitter("slurm-editors", Qt::Horizontal, {m_editor, m_generated}, {1, 1});
    QLayout *head = row({m_tabs, add, Stretch(), m_generatedButton, more}, 0, 0.25);
    head->setContentsMargins(2 * gap(), 0, 2 * gap(), 0);
    QLayout *foot = row({m_verdict, Grow{m_message}, m_position});
    foot->setContentsMargins(gap() / 4, gap() / 4, 2 * gap(), gap() / 4);
    setLayout(column({head, separator(), m_banner, Grow{editors}, separator(), foot}, 0, 0));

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
    connect(m_editor, &QPlainTextEdit::cursorPositionChanged, this, &FilesView::showPosition);
    connect(m_commands, &FileCommands::failed, m_banner, &Banner::showError);
    connect(m_tabs, &QWidget::customContextMenuRequested, this, [this, more](const QPoint &point) {
        if (const int index = m_tabs->tabAt(point); index >= 0)
            m_tabs->setCurrentIndex(index);
        more->menu()->popup(m_tabs->mapToGlobal(point));
    });
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) { showFile(m_tabs->tabData(index).toString()); });
    connect(m_showGenerated, &QAction::toggled, this, [this] { showFile(m_file); });
    connect(m_verdict, &QToolButton::clicked, m_editor, &CodeEditor::goToNextProblem);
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
    m_check.requestNow();
    emit changed(before, after);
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
    m_showGenerated->setEnabled(generated && generated->contains(name));
    m_generatedButton->setVisible(m_showGenerated->isEnabled());
    m_generated->setVisible(m_showGenerated->isEnabled() && m_showGenerated->isChecked());
    if (!m_generated->isHidden())
        m_generated->open(key, generated->value(name));

    m_commands->update();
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

    m_verdict->setIcon(toneIcon(errors > 0 ? Tone::Bad : warnings > 0 ? Tone::Warning : Tone::Good));
    m_problems = problems;
    showPosition();
}

void FilesView::showPosition()
{
    const QTextCursor cursor = m_editor->textCursor();
    const int line = cursor.blockNumber() + 1;
    m_position->setText(Tr::tr("Line %1, column %2").arg(line).arg(cursor.positionInBlock() + 1));
    const auto nearest = std::ranges::min_element(
        std::as_const(m_problems), {}, [line](const Problem &each) { return std::abs(each.place.line - line); });
    if (nearest == m_problems.cend())
        m_message->clear();
    else if (nearest->place.line == 0)
        m_message->setText(nearest->message);
    else
        m_message->setText(Tr::tr("Line %1: %2").arg(QString::number(nearest->place.line), nearest->message));
}

} // namespace tenure::ui
