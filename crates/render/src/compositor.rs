//! Putting the world and the panels together on the screen, by rectangles.

use wgpu::{BindingResource, BufferUsages};

use crate::gpu::{Gpu, GrowableBuffer};
use crate::panels::{Coverage, ScreenRect};
use crate::pipelines::smoothly;
use crate::targets::DEPTH;

pub(crate) const SHADER: &str = include_str!("../../../shaders/finish.wgsl");

pub(crate) struct Compositor {
    /// Drawn first and nearest, so that none of the world is shaded under the panels.
    pub(crate) mask: Rectangles,
    stretch: Rectangles,
    lay: Rectangles,
    sampler: wgpu::Sampler,
    glow: wgpu::Buffer,
}

/// What is done to each pixel of some rectangles.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum RectangleMode {
    Mask,
    Stretch { glows: bool },
    Lay,
    Wipe,
}

pub(crate) struct Rectangles {
    pipeline: wgpu::RenderPipeline,
    buffer: GrowableBuffer,
}

impl Compositor {
    pub(crate) fn new(gpu: &Gpu, format: wgpu::TextureFormat, glows: bool) -> Self {
        let [mask, stretch, lay] =
            [RectangleMode::Mask, RectangleMode::Stretch { glows }, RectangleMode::Lay]
                .map(|mode| Rectangles::new(gpu, format, mode));
        let sampler = gpu.device.create_sampler(&smoothly());
        let glow = gpu.buffer(size_of::<[f32; 4]>(), BufferUsages::UNIFORM);
        Self { mask, stretch, lay, sampler, glow }
    }

    /// Returns how many calls the world took.
    pub(crate) fn draw(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        [panels, world, screen]: [&wgpu::TextureView; 3],
        coverage: &Coverage,
        glow: f32,
    ) -> u32 {
        gpu.queue.write_buffer(&self.glow, 0, bytemuck::bytes_of(&[glow; 4]));
        let [panels, world] = [panels, world].map(BindingResource::TextureView);
        let world = [world, BindingResource::Sampler(&self.sampler), self.glow.as_entire_binding()];
        let mut pass = pass_over(encoder, screen);
        pass.set_bind_group(
            0,
            &gpu.bind(&self.stretch.pipeline.get_bind_group_layout(0), &world),
            &[],
        );
        let calls = self.stretch.draw(gpu, &mut pass, &coverage.open);
        pass.set_bind_group(
            0,
            &gpu.bind(&self.lay.pipeline.get_bind_group_layout(0), &[panels]),
            &[],
        );
        self.lay.draw(gpu, &mut pass, &coverage.touched);
        calls
    }
}

impl Rectangles {
    pub(crate) fn new(gpu: &Gpu, format: wgpu::TextureFormat, mode: RectangleMode) -> Self {
        let source = wgpu::ShaderSource::Wgsl(SHADER.into());
        let module =
            &gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
        let constants = &[("GLOWS", f64::from(mode == RectangleMode::Stretch { glows: true }))];
        let fragment = match mode {
            RectangleMode::Mask | RectangleMode::Wipe => "wipe",
            RectangleMode::Stretch { .. } => "stretch",
            RectangleMode::Lay => "lay",
        };
        let rectangles = wgpu::VertexBufferLayout {
            array_stride: size_of::<ScreenRect>() as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &wgpu::vertex_attr_array![0 => Float32x4],
        };
        let blend =
            (mode == RectangleMode::Lay).then_some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let pipeline = gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(fragment),
            layout: None,
            vertex: wgpu::VertexState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                buffers: &[Some(rectangles)],
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: Some(fragment),
                compilation_options: wgpu::PipelineCompilationOptions {
                    constants,
                    ..Default::default()
                },
                targets: &[Some(wgpu::ColorTargetState { blend, ..format.into() })],
            }),
            primitive: wgpu::PrimitiveState {
                topology: wgpu::PrimitiveTopology::TriangleStrip,
                ..Default::default()
            },
            depth_stencil: (mode == RectangleMode::Mask).then(|| wgpu::DepthStencilState {
                format: DEPTH,
                depth_write_enabled: Some(true),
                depth_compare: Some(wgpu::CompareFunction::Always),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        });
        Self { pipeline, buffer: GrowableBuffer::new(gpu, BufferUsages::VERTEX) }
    }

    /// The rectangles are in shares of the screen. It can be called once a frame, and returns 1.
    pub(crate) fn draw(
        &mut self,
        gpu: &Gpu,
        pass: &mut wgpu::RenderPass,
        rectangles: &[ScreenRect],
    ) -> u32 {
        self.buffer.fill(gpu, rectangles);
        pass.set_pipeline(&self.pipeline);
        pass.set_vertex_buffer(0, self.buffer.0.slice(..));
        pass.draw(0..4, 0..rectangles.len() as u32);
        1
    }
}

pub(crate) fn pass_over<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    view: &wgpu::TextureView,
) -> wgpu::RenderPass<'a> {
    let ops = wgpu::Operations { load: wgpu::LoadOp::Load, store: wgpu::StoreOp::Store };
    let attachment =
        wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(attachment)],
        ..Default::default()
    })
}
