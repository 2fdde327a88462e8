export * from './actions/button';
export * from './actions/icon-button';
export * from './actions/text-link';
export * from './constants';
export * from './display/avatar';
export * from './display/badge';
export * from './feedback/callout';
export * from './feedback/empty-state';
export * from './feedback/error-state';
export * from './feedback/no-access';
export * from './feedback/page-loader';
export * from './feedback/skeleton';
export * from './feedback/spinner';
export * from './feedback/toaster';
export * from './fields/checkbox';
export * from './fields/checkbox-group';
export type { ControlSize } from './fields/control-styles';
export * from './fields/field';
export { type ControlProps, useFieldControl, useFieldGroup } from './fields/field-context';
export * from './fields/number-input';
export type { Option, OptionId } from './fields/option';
export * from './fields/password-input';
export * from './fields/radio-group';
export * from './fields/segmented-control';
export * from './fields/switch';
export * from './fields/text-area';
export * from './fields/text-input';
export * from './image/shrink-image';
export * from './layout/card';
export * from './layout/divider';
export * from './layout/page-header';
export * from './layout/stack';
export * from './overlays/confirm-dialog';
export * from './overlays/delete-dialog';
export * from './overlays/dialog';
export * from './overlays/drawer';
export * from './overlays/menu';
export * from './overlays/popover';
export * from './overlays/tooltip';
export * from './provider/ui-provider';
export * from './provider/use-breakpoint';
export * from './provider/use-format';
export * from './provider/use-locale';
export * from './provider/use-number-format';
export * from './selects/combobox';
export * from './selects/multi-select';
export * from './selects/select';
export * from './text/directional-icons';
export * from './text/text';
export {
  bareButton,
  colorTransition,
  ellipsis,
  focusRing,
  softTones,
  type Tone,
} from './theme/mixins';
export { type CSS, css, darkTheme, globalCss, keyframes, styled, theme } from './theme/stitches';
export { darkColors, lightColors, type Palette } from './theme/tokens';
