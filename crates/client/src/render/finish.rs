//! The last pass: the world and the panels, put together on the screen.

use wgpu::BindingResource;

use super::gpu::Gpu;
use super::pipelines::smoothly;

pub(super) const SHADER: &str = include_str!("../../../../shaders/finish.wgsl");

pub(super) struct Finish {
    pipeline: wgpu::RenderPipeline,
    sampler: wgpu::Sampler,
    glow: wgpu::Buffer,
}

impl Finish {
    pub(super) fn new(gpu: &Gpu, format: wgpu::TextureFormat, glows: bool) -> Self {
        Self {
            pipeline: over_the_screen(gpu, format, "finish", glows),
            sampler: gpu.device.create_sampler(&smoothly()),
            glow: gpu.buffer(size_of::<[f32; 4]>(), wgpu::BufferUsages::UNIFORM),
        }
    }

    pub(super) fn draw(
        &self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        [panels, world, screen]: [&wgpu::TextureView; 3],
        glow: f32,
    ) -> u32 {
        gpu.queue.write_buffer(&self.glow, 0, bytemuck::bytes_of(&[glow; 4]));
        let [panels, world] = [panels, world].map(BindingResource::TextureView);
        let resources =
            [panels, world, BindingResource::Sampler(&self.sampler), self.glow.as_entire_binding()];
        let mut pass = pass_over(encoder, screen);
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &gpu.bind(&self.pipeline.get_bind_group_layout(0), &resources), &[]);
        pass.draw(0..3, 0..1);
        1
    }
}

/// A pipeline that runs one fragment shader of `finish.wgsl` for every pixel.
pub(super) fn over_the_screen(
    gpu: &Gpu,
    format: wgpu::TextureFormat,
    fragment: &str,
    glows: bool,
) -> wgpu::RenderPipeline {
    let source = wgpu::ShaderSource::Wgsl(SHADER.into());
    let module =
        &gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
    let constants = &[("GLOWS", f64::from(glows))];
    gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some(fragment),
        layout: None,
        vertex: wgpu::VertexState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            buffers: &[],
        },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: Some(fragment),
            compilation_options: wgpu::PipelineCompilationOptions {
                constants,
                ..Default::default()
            },
            targets: &[Some(format.into())],
        }),
        primitive: Default::default(),
        depth_stencil: None,
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    })
}

pub(super) fn pass_over<'a>(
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
