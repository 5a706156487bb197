import type { ReactNode } from 'react';
import { dialogs } from '../../../locales/en.json?dialogs';
import { hasText } from '../../../locales/translate.ts';
import { useGame, useTexts } from '../../game/context.ts';
import {
  SETTING_NAMES,
  SETTINGS,
  type SettingControl,
  type SettingGroup,
  type Settings,
  type Theme,
} from '../../game/settings.ts';
import { Choice, Select, Switch } from '../../kit/Choice.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { ItemList } from '../../kit/ItemList.tsx';
import { KeyBindings } from './KeyBindings.tsx';
import { RuleSettings } from './RuleSettings.tsx';
import { SkinPicker } from './SkinPicker.tsx';

/** Every setting. Each takes effect at once, and none touches the game in progress. */
export function SettingsForm(): ReactNode {
  const t = useTexts(dialogs);
  const { chosenLanguage, languages, changeSettings } = useGame();
  return (
    <>
      <SkinPicker rows="012. 01F. 132." />
      <Select
        label={t('language')}
        options={languages}
        nameOf={({ name }) => name}
        value={chosenLanguage}
        onChange={({ locale }) => changeSettings({ locale })}
      />
      <Fields group="look" />
      <h3>{t('pointerSettings')}</h3>
      <Fields group="pointer" />
      <div className="mw-for-touch">
        <Fields group="touch" />
      </div>
      <RuleSettings />
      {/* Its own block, so that its sticky foot shows only along with the keys. */}
      <div className="mw-for-keyboard">
        <KeyBindings />
      </div>
    </>
  );
}

/** The controls of one group of the settings' table. */
function Fields({ group }: { readonly group: SettingGroup }): ReactNode {
  const { inheritsTheme } = useGame();
  return SETTING_NAMES.map((name) => {
    const { control } = SETTINGS[name] as { control?: SettingControl };
    const isOffered = control?.group === group && !(name === 'theme' && inheritsTheme);
    return isOffered && <Field key={name} name={name as FieldName} control={control} />;
  });
}

/** The settings that have a control. Each needs a text of its name, or this does not compile. */
type FieldName = {
  [Name in keyof Settings]-?: 'control' extends keyof (typeof SETTINGS)[Name] ? Name : never;
}[Exclude<keyof Settings, 'tapMode'>];

function Field({ name, control }: { name: FieldName; control: SettingControl }): ReactNode {
  const t = useTexts(dialogs);
  const { [name]: value, changeSettings } = useGame();
  const noteKey = `${name}Note`;
  const field = {
    label: t(name),
    note: hasText(t, noteKey) ? t(noteKey) : undefined,
    onChange: (next: unknown) => changeSettings({ [name]: next }),
  };
  if (control.kind === 'switch') return <Switch {...field} value={value === true} />;
  if (control.kind === 'choice') {
    const nameOf = (option: unknown): string => t(option as Theme);
    return <Choice<unknown> {...field} {...{ value, nameOf }} options={control.options} />;
  }
  // A host may have set a value between the usual ones.
  const number = value as number | undefined;
  const options = control.options.includes(number) ? control.options : [...control.options, number];
  const nameOf = (option: number | undefined): string =>
    option === undefined ? t('cellSizeAuto') : t(control.unit, { count: option });
  return <Select {...field} {...{ options, nameOf }} value={number} />;
}

/** Each language under its own name, for a player who cannot read the present one. */
export function LanguageList({ onChosen }: { readonly onChosen: () => void }): ReactNode {
  const { languages, chosenLanguage, changeSettings } = useGame();
  return (
    <ItemList>
      {languages.map((language) => (
        <button
          key={language.locale ?? 'host'}
          type="button"
          className="mw-item"
          lang={language.tag}
          aria-current={language === chosenLanguage}
          onClick={() => {
            changeSettings({ locale: language.locale });
            onChosen();
          }}
        >
          {language.name}
          {language === chosenLanguage && <Icon name="tick" />}
        </button>
      ))}
    </ItemList>
  );
}
