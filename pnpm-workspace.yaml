packages:
  - packages/*

# One version of each library that more than one package uses.
catalog:
  "@hookform/resolvers": ^5.2.2
  "@lingui/core": 5.9.5
  "@lingui/react": 5.9.5
  "@nanostores/react": 1.1.0
  "@types/react": ^19.3.4
  "@types/react-dom": ^19.2.0
  lucide-react: ^1.95.0
  nanostores: 1.5.5
  preact: 11.3.0
  react: 19.3.1
  react-dom: 19.3.1
  react-hook-form: 7.94.0
  react-router: 7.18.8
  swr: 2.5.1
  vazirmatn: ^33.0.3
  zod: 4.6.7

ignoredBuiltDependencies:
  - esbuild
