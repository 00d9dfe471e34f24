format: 1
name: Lisnagree Dairy Farm
