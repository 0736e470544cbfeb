#include "SchedulingFields.h"

#include "base/Tr.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>

namespace tenure::ui {
namespace {

using FieldFormat = ValuesFields::Format;

/// Makes the fields of one term, given its path and its name for a screen reader.
using MakeTerm = std::function<QLayout *(const YamlPath &term, const QString &name)>;

QJsonObject blankCondition()
{
    return {{"key", ""}, {"operator", "In"}};
}

YamlPath below(const YamlPath &path, const char *key)
{
    return path + YamlPath{key};
}

/// Shows a field only while it means something, or holds something.
void showWhile(ValuesFields &fields, QWidget *field, const YamlPath &path, const std::function<bool()> &isMeant)
{
    fields.follow(field, [&file = fields.file(), field, path, isMeant] {
        field->setVisible(isMeant() || !file.value(path).isUndefined());
    });
}

QLayout *tolerationRow(ValuesFields &fields, const YamlPath &item, int number)
{
    const auto name = [number](const QString &pattern) { return pattern.arg(number); };
    const auto word = [&file = fields.file(), item](const char *key) { return file.value(below(item, key)); };
    QLineEdit *key = fields.text(name(Tr::tr("Key of toleration %1")), below(item, "key"), Tr::tr("Taint key"));
    QComboBox *relation =
        fields.choice(name(Tr::tr("Operator of toleration %1")), below(item, "operator"), {"Equal", "Exists"}, true,
                      [](const QString &chosen) { return chosen == u"Exists" ? "value" : ""; });
    QLineEdit *value = fields.text(name(Tr::tr("Value of toleration %1")), below(item, "value"), Tr::tr("Value"));
    QComboBox *effect =
        fields.choice(name(Tr::tr("Effect of toleration %1")), below(item, "effect"),
                      QStringList(Tr::tr("Any effect")) + landlord::taintEffects(), true,
                      [](const QString &chosen) { return chosen == u"NoExecute" ? "" : "tolerationSeconds"; });
    QLineEdit *seconds = fields.text(name(Tr::tr("Seconds of toleration %1")), below(item, "tolerationSeconds"),
                                     Tr::tr("Seconds"), FieldFormat::Integer);
    seconds->setFixedWidth(8 * gap());
    showWhile(fields, value, below(item, "value"), [word] { return word("operator") != "Exists"; });
    showWhile(fields, seconds, below(item, "tolerationSeconds"), [word] { return word("effect") == "NoExecute"; });
    return row({Grow{key}, relation, Grow{value}, effect, seconds}, 0, 0.5);
}

/// `term` names the term for a screen reader.
QWidget *conditions(ValuesFields &fields, const YamlPath &path, const QString &term, const QStringList &operators)
{
    const auto makeRow = [&fields, term, operators](const YamlPath &item, int number) -> QLayout * {
        const auto name = [&](const QString &pattern) { return pattern.arg(term, QString::number(number)); };
        QLineEdit *key = fields.text(name(Tr::tr("%1: label of condition %2")), below(item, "key"), Tr::tr("Label"),
                                     FieldFormat::Required);
        QComboBox *relation =
            fields.choice(name(Tr::tr("%1: operator of condition %2")), below(item, "operator"), operators, false,
                          [](const QString &chosen) { return chosen.contains(u"Exist") ? "values" : ""; });
        QLineEdit *values = fields.text(name(Tr::tr("%1: values of condition %2")), below(item, "values"),
                                        Tr::tr("Values, with commas"), FieldFormat::Words);
        showWhile(fields, values, below(item, "values"), [&file = fields.file(), item] {
            return !file.value(below(item, "operator")).toString().contains(u"Exist");
        });
        return row({Grow{key}, relation, Grow{values}}, 0, 0.5);
    };
    const bool isOfFields = path.last() == YamlKey("matchFields");
    return fields.list({path, isOfFields ? Tr::tr("And Node Name") : Tr::tr("And Label"),
                        Tr::tr("%1: add a condition").arg(term), Tr::tr("%1: remove condition %2").arg(term),
                        isOfFields ? QJsonObject{{"key", "metadata.name"}, {"operator", "In"}} : blankCondition(),
                        makeRow});
}

QLayout *nodeTerm(ValuesFields &fields, const YamlPath &term, const QString &name)
{
    QWidget *byName =
        conditions(fields, below(term, "matchFields"), Tr::tr("%1, node names").arg(name), {"In", "NotIn"});
    showWhile(fields, byName, below(term, "matchFields"), [] { return false; });
    return column({conditions(fields, below(term, "matchExpressions"), name, landlord::nodeOperators()), byName}, 0,
                  0.5);
}

QLayout *podTerm(ValuesFields &fields, const YamlPath &term, const QString &name)
{
    const YamlPath selector = below(term, "labelSelector");
    QLineEdit *topology =
        fields.text(Tr::tr("%1: topology key").arg(name), below(term, "topologyKey"), {}, FieldFormat::Required);
    QLineEdit *labels = fields.text(Tr::tr("%1: pod labels").arg(name), below(selector, "matchLabels"),
                                    "app=web, tier=front", FieldFormat::Labels);
    return column({captioned(Tr::tr("Per"), topology), captioned(Tr::tr("Pod labels"), labels),
                   conditions(fields, below(selector, "matchExpressions"), name, landlord::podOperators())},
                  0, 0.5);
}

/// A list of terms, each beside a line. With a `termKey`, each has a weight, and is under that key.
QWidget *terms(ValuesFields &fields, const YamlPath &path, const QString &addCaption, const QString &namePattern,
               const QString &removePattern, const QJsonObject &blank, const MakeTerm &makeTerm,
               const char *termKey = nullptr)
{
    const auto makeRow = [&fields, namePattern, makeTerm, termKey](const YamlPath &item, int number) -> QLayout * {
        const QString name = namePattern.arg(number);
        auto *title = new Label(name);
        title->setMinimumHeight(5 * gap() / 2);
        QVBoxLayout *content = column({title}, 0, 0.5);
        if (termKey) {
            content->addLayout(
                captioned(Tr::tr("Weight"), fields.text(Tr::tr("%1: weight").arg(name), below(item, "weight"),
                                                        Tr::tr("1 to 100"), FieldFormat::Integer)));
        }
        content->addLayout(makeTerm(termKey ? below(item, termKey) : item, name));
        QLayout *term = row({separator(Qt::Vertical), Grow{content}});
        term->setContentsMargins(0, 0, 0, gap() / 2);
        return term;
    };
    return fields.list({path,
                        addCaption,
                        {},
                        removePattern,
                        termKey ? QJsonObject{{"weight", 50}, {termKey, blank}} : blank,
                        makeRow});
}

/// Most tenants have no rules about other pods, so those stay folded away until they are wanted.
QWidget *podRules(ValuesFields &fields, const YamlPath &path)
{
    const MakeTerm makeTerm = std::bind_front(podTerm, std::ref(fields));
    const QJsonObject blank{{"topologyKey", "kubernetes.io/hostname"}};
    const YamlPath near = below(path, "podAffinity");
    const YamlPath apart = below(path, "podAntiAffinity");
    QWidget *rules = widgetWith(column(
        {noteLabel(Tr::tr("Pods must run near the pods of each of these:")),
         terms(fields, below(near, landlord::requiredKey), Tr::tr("Require Near"), Tr::tr("Required neighbours %1"),
               Tr::tr("Remove required neighbours %1"), blank, makeTerm),
         noteLabel(Tr::tr("They prefer to run near these:")),
         terms(fields, below(near, landlord::preferredKey), Tr::tr("Prefer Near"), Tr::tr("Preferred neighbours %1"),
               Tr::tr("Remove preferred neighbours %1"), blank, makeTerm, "podAffinityTerm"),
         noteLabel(Tr::tr("They must run apart from the pods of each of these:")),
         terms(fields, below(apart, landlord::requiredKey), Tr::tr("Require Apart"), Tr::tr("Required separation %1"),
               Tr::tr("Remove required separation %1"), blank, makeTerm),
         noteLabel(Tr::tr("They prefer to run apart from these:")),
         terms(fields, below(apart, landlord::preferredKey), Tr::tr("Prefer Apart"), Tr::tr("Preferred separation %1"),
               Tr::tr("Remove preferred separation %1"), blank, makeTerm, "podAffinityTerm")},
        0, 0.5));
    auto *unfold = new QPushButton(Tr::tr("Rules About Other Pods"));
    QWidget *whole = widgetWith(column({row({unfold, Stretch()}), rules}, 0, 0));
    rules->hide();
    const auto open = [rules, unfold] {
        rules->show();
        unfold->hide();
    };
    QObject::connect(unfold, &QPushButton::clicked, whole, open);
    fields.follow(whole, [&file = fields.file(), near, apart, open] {
        if (file.value(near).isObject() || file.value(apart).isObject())
            open();
    });
    return whole;
}

} // namespace

QWidget *tolerationFields(ValuesFields &fields, const YamlPath &path)
{
    return fields.list({path,
                        Tr::tr("Add Toleration"),
                        {},
                        Tr::tr("Remove toleration %1"),
                        QJsonObject{{"key", ""}, {"effect", "NoSchedule"}},
                        std::bind_front(tolerationRow, std::ref(fields))});
}

QLayout *affinityFields(ValuesFields &fields, const YamlPath &path)
{
    const YamlPath nodes = below(path, "nodeAffinity");
    const MakeTerm makeTerm = std::bind_front(nodeTerm, std::ref(fields));
    const QJsonObject blank{{"matchExpressions", QJsonArray{blankCondition()}}};
    return column({noteLabel(Tr::tr("Pods must run on a node that meets one of these terms, if there are any:")),
                   terms(fields, below(below(nodes, landlord::requiredKey), "nodeSelectorTerms"),
                         Tr::tr("Require Nodes"), Tr::tr("Term %1"), Tr::tr("Remove term %1"), blank, makeTerm),
                   noteLabel(Tr::tr("They prefer the nodes with the most weight:")),
                   terms(fields, below(nodes, landlord::preferredKey), Tr::tr("Prefer Nodes"), Tr::tr("Preference %1"),
                         Tr::tr("Remove preference %1"), blank, makeTerm, "preference"),
                   podRules(fields, path)},
                  0, 0.5);
}

} // namespace tenure::ui
