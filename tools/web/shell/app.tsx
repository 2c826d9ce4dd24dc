// The frame around the four screens.
import { type FunctionComponent, type JSX, render } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { InsideScreen } from '../inside/screen';
import { LearnScreen } from '../learn/screen';
import { PlayScreen } from '../play/screen';
import { ProgressScreen } from '../progress/screen';
import type { Course } from './feature';
import { hrefOf, type ScreenName, type ScreenProps, useRoute } from './route';
import { connect, type Link, useTopic } from './server';

const SCREENS: Record<ScreenName, [title: string, FunctionComponent<ScreenProps>]> = {
  learn: ['Learn', LearnScreen],
  progress: ['Progress', ProgressScreen],
  play: ['Play', PlayScreen],
  inside: ['Look inside', InsideScreen],
};
const NAMES = Object.keys(SCREENS) as ScreenName[];

function App(): JSX.Element {
  const course = useTopic<Course>('course');
  const [kataId, screenName, ...rest] = useRoute();
  const find = (id?: string): ScreenProps['kata'] | undefined =>
    course?.katas.find((each) => each.id === id);
  const kata = find(kataId) ?? find(course?.current);
  const screen = NAMES.find((name) => name === screenName) ?? 'progress';
  const [title] = SCREENS[screen];
  useEffect(() => {
    if (kata) document.title = `${title} · ${kata.title} · Boardwork`;
  }, [title, kata?.title]);
  if (!course || !kata) return <LinkNotice />;

  return (
    <>
      <header class="top">
        <span class="brand">
          <img src="icon" alt="" width={24} height={24} />
          <span>Boardwork</span>
        </span>
        <select
          aria-label="Kata"
          value={kata.id}
          onChange={({ currentTarget }) => (location.hash = hrefOf(currentTarget.value, screen))}
        >
          {course.katas.map(({ id, title }) => (
            <option value={id}>{title}</option>
          ))}
        </select>
        <nav aria-label="Screens">
          {NAMES.map((name) => (
            <a href={hrefOf(kata.id, name)} aria-current={name === screen ? 'page' : undefined}>
              {SCREENS[name][0]}
            </a>
          ))}
        </nav>
        <LinkNotice />
      </header>
      <main data-screen={screen}>
        <Guarded
          key={`${kata.id}/${screen}`}
          {...{ screen, kata, rest, version: course.versions[kata.id] }}
        />
      </main>
    </>
  );
}

function Guarded({ screen, ...props }: ScreenProps & { screen: ScreenName }): JSX.Element {
  const [error, retry] = useErrorBoundary();
  const [, Screen] = SCREENS[screen];
  useEffect(() => void (error && retry()), [props.version]);
  if (!error) return <Screen {...props} />;
  return (
    <p class="notice bad" role="alert">
      This screen could not be drawn: {String(error)} <button onClick={retry}>Try again</button>
    </p>
  );
}

function LinkNotice(): JSX.Element {
  const link = useTopic<Link>('link');
  return (
    <div class="link-notice" role="status">
      {link === 'lost' && (
        <p class="notice warn">
          The server has stopped, so this page may be out of date. Run{' '}
          <code>npx boardwork web</code>, and it will carry on by itself.
        </p>
      )}
      {link === 'refused' && (
        <p class="notice warn">The server has a new address. Open the one that it printed.</p>
      )}
    </div>
  );
}

connect();
render(<App />, document.body);
