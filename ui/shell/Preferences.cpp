#include "Preferences.h"

#include "base/Language.h"
#include "base/Tr.h"
#include "ui/widgets/Theme.h"

#include <QActionGroup>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>

namespace tenure::ui {
namespace {

struct Preference {
    QString key;
    QString caption;
};

/// The mark is set when the menu opens, since another window may have changed the choice.
void addChoice(QMenu *menu, const QList<Preference> &choices, const std::function<QString()> &chosen,
               const std::function<void(const QString &)> &choose)
{
    auto *group = new QActionGroup(menu);
    for (const Preference &choice : choices) {
        QAction *entry = group->addAction(menu->addAction(choice.caption, menu, [=] { choose(choice.key); }));
        entry->setCheckable(true);
        QObject::connect(menu, &QMenu::aboutToShow, entry, [=] { entry->setChecked(chosen() == choice.key); });
    }
}

QString savedTheme()
{
    return QSettings().value("theme", "system").toString();
}

void applySavedTheme()
{
    static const QHash<QString, Theme> themes{{"light", Theme::Light}, {"dark", Theme::Dark}};
    applyTheme(themes.value(savedTheme(), Theme::System));
}

} // namespace

void addThemeMenu(QMenu *parent)
{
    addChoice(parent->addMenu(Tr::tr("&Theme")),
              {{"system", Tr::tr("&System")}, {"light", Tr::tr("&Light")}, {"dark", Tr::tr("&Dark")}}, savedTheme,
              [](const QString &key) {
                  QSettings().setValue("theme", key);
                  applySavedTheme();
              });
    applySavedTheme();
}

void addLanguageMenu(QMenu *parent)
{
    QList<Preference> choices{{{}, Tr::tr("&System")}};
    for (const Language &language : languages())
        choices.append({language.code, language.name});
    addChoice(parent->addMenu(Tr::tr("&Language")), choices, savedLanguage, [parent](const QString &code) {
        if (code == savedLanguage())
            return;
        saveLanguage(code);
        auto *box = new QMessageBox(QMessageBox::Information, Tr::tr("Language"),
                                    Tr::tr("The language changes when you next start Tenure."), QMessageBox::Close,
                                    parent->parentWidget()->window());
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
    });
}

} // namespace tenure::ui
